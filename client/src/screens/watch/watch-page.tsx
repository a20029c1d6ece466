import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import type { RoomSource } from "../../sources/source.ts";
import { text } from "../../text.ts";
import { Notice } from "../notice.tsx";
import { LoadFailurePage } from "../parts/load-failure.tsx";
import { Waiting } from "../parts/waiting.tsx";
import { useRoom } from "../room/room.ts";
import { watchOptionsOf } from "./options.ts";
import { WatchLink } from "./watch-screen.tsx";

export { WatchScreen } from "./watch-screen.tsx";

const KNOCK_EVERY_MS = 10_000;

/** What a watch link opens. */
export function WatchPage({ source, id }: { source: RoomSource; id: string }): JSX.Element {
  const room = useRoom(source);
  const { isBare } = watchOptionsOf(location.search);
  if (isBare && (source.ending || room === "failed")) return <OffAir id={id} />;
  if (source.ending) return <Notice ending={source.ending} />;
  if (!room) return isBare ? <main /> : <Waiting for={text.room.finding} />;
  if (room !== "failed") return <WatchLink key={room.kit.id} room={room} id={id} />;
  return <LoadFailurePage />;
}

/** Nobody is there to press Reload. It waits for the room's answer first, or a browser's error page would be the end. */
function OffAir({ id }: { id: string }): JSX.Element {
  useEffect(() => {
    const knock = (): void =>
      void api(`rooms/${id}`).then(
        () => location.reload(),
        () => {},
      );
    const timer = setInterval(knock, KNOCK_EVERY_MS);
    return () => clearInterval(timer);
  }, [id]);
  return (
    <main class="notice off-air">
      <h1 class="quiet">{lateText().watch.offAir}</h1>
    </main>
  );
}
