import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { deadEndOf } from "#shared/games/cave/dead-end.ts";
import { canAnyoneDig } from "#shared/games/cave/team.ts";
import { text } from "../../../text.ts";
import { CommandButton } from "../command-button.tsx";
import { AddBotButton } from "../people/add-bot.tsx";
import type { Room } from "../room.ts";
import { useLately } from "./lately.ts";
import { type Line, ownLine, teamLine } from "./lines.ts";

/** The check goes over the whole cave. */
const DEAD_END_CHECK_TICKS = TICKS_PER_SECOND / 2;

/** One line beside the cave, on whatever matters most at this screen right now. */
export function Banner({ room }: { room: Room }): JSX.Element {
  const { lobby, state } = room;
  const deadEnd = useMemo(() => deadEndOf(state), [state, Math.floor(room.tick / DEAD_END_CHECK_TICKS)]);
  const arrivedTick = useMemo(() => state.tick, [state]);
  const lately = useLately(room);
  let line: Line | undefined;
  if (lobby.phase === "playing" && deadEnd && canAnyoneDig(state)) {
    const own = ownLine(room, lately);
    const death = own?.tone === "bad" ? [own.text] : [];
    line = { text: text.banner.join(...death, text.banner.deadEnds[deadEnd]), tone: "bad", offersRetry: true };
  } else if (lobby.phase === "playing" || lobby.countdown > 0) {
    line = ownLine(room, lately) ?? teamLine(room, arrivedTick);
  }
  return (
    <div class="banner" role="status">
      {line && (
        <p class={line.tone}>
          {line.text}
          {line.offersRetry && <CommandButton room={room} type="start" label={text.room.retry} hotkey="KeyR" />}
          {line.offersBot && <AddBotButton room={room} label={text.room.shortTeam.add} />}
        </p>
      )}
    </div>
  );
}
