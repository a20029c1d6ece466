// What a computer teammate does for the others without being asked. Doors are in post.ts.

import { DOWN, LEFT, opposite, RIGHT, UP } from "../../../core/direction.ts";
import { columnOf, rowOf } from "../../../core/state.ts";
import { JIFFIES_PER_TICK, stepPeriod } from "../clock.ts";
import { moveOf } from "../controls.ts";
import { NOWHERE, neighbour, stepsBetween } from "../grid.ts";
import { awaitsRescue, returnTickOf } from "../rescue.ts";
import { isOnPlate } from "../surroundings.ts";
import { GHOST, LIVES, POSITION, RESCUER } from "../variables.ts";
import { isHeading, type Mate } from "./company.ts";
import { type Outlook, STAY, type Wish, walkTo } from "./outlook.ts";
import { heavyPushFrom } from "./places.ts";

/** A person who stops at a boulder for this long may be taken to want it moved. */
const STRAINING_STEPS = 2;

export function rescue(outlook: Outlook): Wish | undefined {
  const { state, chart, company } = outlook;
  const { vars } = state;
  for (const { seat } of company.seats) {
    if (!awaitsRescue(state, seat) || vars[RESCUER + seat]) continue;
    const lantern = vars[POSITION + seat];
    if (isOthersJob(outlook, lantern)) continue;
    const place = chart.best((at) => stepsBetween(state, at, lantern) <= 1);
    if (place === NOWHERE) continue;
    const arrivalTick = state.tick + (chart.wayTo(place).length * stepPeriod(vars)) / JIFFIES_PER_TICK;
    if (vars[LIVES] === 0 || arrivalTick <= returnTickOf(state, seat)) return walkTo(outlook, place);
  }
  return undefined;
}

/** Pushes a heavy boulder with a teammate behind, or gets behind a teammate who stands at one. */
export function lendShoulder(outlook: Outlook): Wish | undefined {
  const { state, chart, company } = outlook;
  const { self, mates } = company;
  const ahead = heavyPushFrom(state, self.at);
  if (ahead !== undefined && company.jostler?.heading === ahead) return push(ahead);
  for (const mate of mates) {
    const direction = heavyPushFrom(state, mate.at);
    if (direction === undefined) continue;
    const behind = neighbour(state, mate.at, opposite(direction));
    const isPushing = mate.heading === direction && isHeading(state, mate);
    if (!isPushing && !(mate.isHuman && mate.stillSteps >= STRAINING_STEPS)) continue;
    if (behind === self.at) return push(direction);
    const isBacked = mates.some(({ at }) => at === behind);
    if (!isBacked && !isOthersJob(outlook, behind, mate) && chart.canReach(behind)) return walkTo(outlook, behind);
  }
  return undefined;
}

/** With no life left the lantern will go where the ghost is, so the ghost keeps by a teammate. */
export function haunt({ state, company }: Outlook): Wish {
  const ghost = state.vars[GHOST + company.self.seat];
  const [host] = company.mates.toSorted((a, b) => stepsBetween(state, ghost, a.at) - stepsBetween(state, ghost, b.at));
  if (!host || state.vars[LIVES] > 0 || host.at === ghost) return STAY;
  const [dx, dy] = [columnOf(state, host.at) - columnOf(state, ghost), rowOf(state, host.at) - rowOf(state, ghost)];
  const direction = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? LEFT : RIGHT) : dy < 0 ? UP : DOWN;
  return { moves: [moveOf(direction, false)] };
}

function push(direction: number): Wish {
  return { moves: [moveOf(direction, false)], isOrder: true };
}

/** Another bot is nearer, on this side of every door, and not holding one. */
function isOthersJob({ state, chart, company }: Outlook, at: number, asker?: Mate): boolean {
  const steps = stepsBetween(state, company.self.at, at);
  return company.mates.some((mate) => {
    const isFree = !mate.isHuman && mate !== asker && !isOnPlate(state, mate.at);
    return isFree && stepsBetween(state, mate.at, at) < steps && chart.canReach(mate.at);
  });
}
