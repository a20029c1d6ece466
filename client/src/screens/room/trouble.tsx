import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PRACTICE_URL } from "../../address.ts";
import { isServerRefusal } from "../../api.ts";
import type { Trouble } from "../../sources/source.ts";
import { text } from "../../text.ts";
import { PageLink } from "../parts/page-link.tsx";
import type { Room } from "./room.ts";

/** A hiccup that passes sooner is not worth a flash on screen. */
const STEADY_AFTER_MS = 300;
const REFUSAL_MS = 8000;

/** Says what is amiss, at the top of the cave and without hiding it. */
export function TroubleNote({ room }: { room: Room }): JSX.Element {
  const { source, own } = room;
  const isPickRefused = usePickRefusal(room);
  const trouble = source.trouble ?? (isPickRefused ? "pickRefused" : undefined);
  const [steady, setSteady] = useState<Trouble>();
  useEffect(() => {
    const timer = setTimeout(() => setSteady(trouble), STEADY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [trouble]);
  const words = steady && wordsFor(steady);
  return (
    <div class="trouble" role="status">
      {words && (
        <div>
          <strong>{words.title}</strong>
          {own.length > 0 && words.forPlayer && <p class="quiet">{words.forPlayer}</p>}
        </div>
      )}
      {(steady === "longOutage" || steady === "seatExpired") && <PageLink to={PRACTICE_URL}>{text.practise}</PageLink>}
    </div>
  );
}

/** Whether the leader's last pick has just come to nothing. */
function usePickRefusal({ lobby: { pickRefusals }, weLead }: Room): boolean {
  const [seen, setSeen] = useState(pickRefusals);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(pickRefusals), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [pickRefusals]);
  return weLead && pickRefusals > seen;
}

function wordsFor(trouble: Trouble): { title: string; forPlayer: string } {
  if (!isServerRefusal(trouble)) return text.troubles[trouble];
  return {
    ...text.troubles.reconnecting,
    title: text.inOneLine(text.refusals[trouble].title, text.notice.keepsTrying),
  };
}
