// What to tell a fallen digger's player, and the teammates who can come for it.

import { secondsUntil } from "#shared/games/cave/clock.ts";
import { awaitsRescue, returnTickOf } from "#shared/games/cave/rescue.ts";
import { FALLEN_TICK, LIVES, RESCUER, STATUS, Status } from "#shared/games/cave/variables.ts";
import { type BannerLine, READING_TICKS } from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import { isolated, text } from "../../text.ts";
import { deathLine } from "./death-line.ts";
import type { Lately } from "./lately.ts";

/** For a digger who awaits rescue: first why it fell, and then what its ghost can do. */
export function ghostLine({ state, tick }: Room, seat: number): BannerLine {
  const words = text.rescue;
  if (tick < state.vars[FALLEN_TICK + seat] + READING_TICKS) {
    return { text: text.banner.join(deathLine(state, seat), words.youAreGhost), tone: "bad" };
  }
  const seconds = secondsUntil(returnTickOf(state, seat), tick);
  if (state.vars[LIVES] > 0) return { text: words.scout(Math.max(1, seconds)) };
  return { text: seconds > 0 ? words.scoutWithNoLives(seconds) : words.carry };
}

/** For a screen with a digger who can reach a lantern. It speaks of whoever has waited longest. */
export function lanternLine({ state, tick, own, lobby }: Room): BannerLine | undefined {
  const { vars } = state;
  const [fallen] = lobby.players
    .filter(({ seat }) => awaitsRescue(state, seat))
    .sort((a, b) => vars[FALLEN_TICK + a.seat] - vars[FALLEN_TICK + b.seat]);
  if (!fallen || !own.some(({ seat }) => vars[STATUS + seat] === Status.alive)) return undefined;
  const name = isolated(fallen.name);
  const seconds = secondsUntil(returnTickOf(state, fallen.seat), tick);
  if (seconds === 0 && vars[LIVES] === 0) return { text: text.rescue.meet(name) };
  const call = seconds > 0 && vars[LIVES] > 0 ? text.rescue.reachIn(seconds) : text.rescue.reach;
  return { text: text.banner.join(text.banner.teammateDown(name), call), tone: "bad" };
}

/** For either party to a rescue, once it is confirmed. */
export function rescuedLine(
  { state: { vars }, lobby: { players } }: Room,
  seat: number,
  lately: Lately,
): BannerLine | undefined {
  for (const rescued of players) {
    if (!lately.wasRescued(rescued.seat) || vars[STATUS + rescued.seat] !== Status.alive) continue;
    const rescuer = players.find((player) => player.seat === vars[RESCUER + rescued.seat] - 1);
    if (rescuer && rescued.seat === seat) return { text: text.rescue.rescuedBy(isolated(rescuer.name)), tone: "good" };
    if (rescuer?.seat === seat) return { text: text.rescue.youRescued(isolated(rescued.name)), tone: "good" };
  }
  return undefined;
}
