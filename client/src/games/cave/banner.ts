import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { deadEndOf } from "#shared/games/cave/dead-end.ts";
import { canAnyoneDig } from "#shared/games/cave/team.ts";
import type { BannerLine } from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import { text } from "../../text.ts";
import { useLately } from "./lately.ts";
import { ownLine, teamLine } from "./lines.ts";

/** The check goes over the whole cave. */
const DEAD_END_CHECK_TICKS = TICKS_PER_SECOND / 2;

export function useLine(room: Room): BannerLine | undefined {
  const { lobby, state } = room;
  const deadEnd = useMemo(() => deadEndOf(state), [state, Math.floor(room.tick / DEAD_END_CHECK_TICKS)]);
  const arrivedTick = useMemo(() => state.tick, [state]);
  const own = ownLine(room, useLately(room));
  if (lobby.phase === "playing" && deadEnd && canAnyoneDig(state)) {
    const death = own?.tone === "bad" ? [own.text] : [];
    return { text: text.banner.join(...death, text.banner.deadEnds[deadEnd]), tone: "bad", offersRetry: true };
  }
  return own ?? (room.isPaused ? undefined : teamLine(room, arrivedTick));
}
