import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { isolated, text } from "../../../text.ts";
import { CommandButton } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { SitDown } from "../sit-down.tsx";

/** After that the count is only on the Retry buttons, so that one voter cannot cover the cave for good. */
const VOTE_NEWS_TICKS = 8 * TICKS_PER_SECOND;

/** Floats over a running cave, with news of one's own seat or of a vote. */
export function RoomNote({ room }: { room: Room }): JSX.Element {
  return (
    <div class="room-note" role="status">
      <News room={room} />
    </div>
  );
}

function News({ room }: { room: Room }): JSX.Element | null {
  const { source, own, retryVotes, tick } = room;
  const votedTick = useMemo(() => tick, [retryVotes.voters.length]);
  const idler = own.find(({ idleWarning }) => idleWarning > 0);
  if (source.benched) return <SitDown room={room} />;
  if (idler) {
    return (
      <>
        <strong>{text.bench.warning}</strong>
        <span role="timer">{text.bench.secondsLeft(idler.idleWarning)}</span>
      </>
    );
  }
  const [first] = retryVotes.voters;
  if (!first || room.isClosing || tick > votedTick + VOTE_NEWS_TICKS) return null;
  return (
    <>
      <span>
        {text.room.asksToRetry(isolated(first.name))}{" "}
        <b>{text.room.tally(retryVotes.voters.length, retryVotes.needed)}</b>
      </span>
      {!retryVotes.hasOurs && <CommandButton room={room} type="start" label={text.room.retry} hotkey="KeyR" />}
    </>
  );
}
