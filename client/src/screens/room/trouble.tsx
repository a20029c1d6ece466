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

/** Says what is amiss, at the top of the cave and without hiding it. */
export function TroubleNote({ room: { source, own } }: { room: Room }): JSX.Element {
  const { trouble } = source;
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

function wordsFor(trouble: Trouble): { title: string; forPlayer: string } {
  if (!isServerRefusal(trouble)) return text.troubles[trouble];
  return {
    ...text.troubles.reconnecting,
    title: text.inOneLine(text.refusals[trouble].title, text.notice.keepsTrying),
  };
}
