// Holding a door for teammates, from a plate.

import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { DIGGER, has, is, TIMED_LINK, Trait } from "../elements.ts";
import { NOWHERE, stepsBetween } from "../grid.ts";
import { isOnPlate } from "../surroundings.ts";
import { BLOCKED } from "./chart.ts";
import type { Mate } from "./company.ts";
import type { Errand } from "./errands.ts";
import { type Outlook, STAY, type Wish, walkTo } from "./outlook.ts";
import type { Link } from "./places.ts";

/** Somebody who has stood this long is waiting, and not passing by. */
const WAITING_STEPS = 2;
/** By then a nearer bot has had its chance. */
const OVERDUE_STEPS = 24;
const NEAR_DOOR_CELLS = 2;
const UNWANTED_TICKS = 3 * TICKS_PER_SECOND;
/** For teammates who went through and may want to come back. If they do so later, they are let out again. */
const LINGER_TICKS = 20 * TICKS_PER_SECOND;

export class Post implements Errand {
  /** A teammate has been in the doorway. */
  private wasUsed = false;
  private wantedAtTick: number;

  constructor(
    private readonly outlook: Outlook,
    readonly link: Link,
    private readonly stand: number,
    private readonly isOrder: boolean,
  ) {
    this.wantedAtTick = outlook.state.tick;
  }

  /** The chart must take the link's doors as shut. */
  pursue(): Wish | undefined {
    const { outlook, link, stand, isOrder } = this;
    const { state, company, chart } = outlook;
    const isAtDoor = company.mates.some((mate) => isByDoor(outlook, link, mate, NEAR_DOOR_CELLS));
    if (isAtDoor) this.wantedAtTick = state.tick;
    this.wasUsed ||= company.mates.some((mate) => isByDoor(outlook, link, mate, 0));
    if ((this.wasUsed || !isOrder) && !this.isNeeded(isAtDoor)) return undefined;
    if (chart.canReach(stand)) return { ...STAY, ...walkTo(outlook, stand), isOrder };
    return undefined;
  }

  private isNeeded(isAtDoor: boolean): boolean {
    const { state, company, chart } = this.outlook;
    const { link, stand } = this;
    const holders = company.mates.filter(({ at, stillSteps }) => isOnPlate(state, at) && stillSteps >= WAITING_STEPS);
    const isWeighted = link.stands.some((at) => has(state.cells[at], Trait.pushable));
    if (isWeighted || holders.some(({ at }) => link.stands.includes(at))) return false;
    // They have got as far as the next door, where they need somebody else.
    const others = this.outlook.links.filter((other) => other !== link);
    if (this.wasUsed && company.mates.every((mate) => others.some((other) => waitsAt(this.outlook, other, mate))))
      return false;
    const unwantedTicks = state.tick - this.wantedAtTick;
    if (!this.wasUsed) return unwantedTicks < UNWANTED_TICKS;

    const isBeyond = (at: number): boolean =>
      chart.costTo(at, BLOCKED) < BLOCKED && link.doors.includes(chart.obstacleBefore(at));
    // The team is moving on, and a timed door lets the last one through too.
    const exit = link.index === TIMED_LINK ? chart.best((at) => has(state.cells[at], Trait.exit), BLOCKED) : NOWHERE;
    if (exit !== NOWHERE && isBeyond(exit) && company.mates.every(({ at }) => isBeyond(at))) return false;
    // Whoever went through now holds another door, so it is this digger's turn.
    if (holders.length > 0 && !isAtDoor && company.self.at === stand) return false;
    return isAtDoor || (unwantedTicks < LINGER_TICKS && company.mates.some(({ at }) => isBeyond(at)));
  }
}

/** A post for a teammate who waits at a shut door, if this digger is the one to take it. */
export function volunteer(outlook: Outlook): Post | undefined {
  const { state, company, chart, links } = outlook;
  const { self, mates } = company;
  for (const link of links) {
    const waiter = mates.find((mate) => waitsAt(outlook, link, mate));
    if (!waiter || link.stands.length === 0) continue;
    // Of two bots that wait at doors, the lower seat gives in first.
    const isWaitingToo = !waiter.isHuman && links.some((other) => isByDoor(outlook, other, self, 1));
    if (isWaitingToo && Math.min(self.stillSteps, waiter.stillSteps) < WAITING_STEPS * (self.seat + 1)) continue;
    const stand = chart.best((at) => link.stands.includes(at) && (at === self.at || !is(state.cells[at], DIGGER)));
    if (stand === NOWHERE) continue;
    const isNearer = (mate: Mate): boolean => stepsBetween(state, mate.at, stand) < stepsBetween(state, self.at, stand);
    const isOthersJob = mates.some((mate) => mate !== waiter && !mate.isHuman && isNearer(mate));
    if (!isOthersJob || waiter.stillSteps >= OVERDUE_STEPS) return new Post(outlook, link, stand, false);
  }
  return undefined;
}

function isByDoor({ state }: Outlook, { doors }: Link, mate: Mate, steps: number): boolean {
  return doors.some((door) => stepsBetween(state, door, mate.at) <= steps);
}

function waitsAt({ state }: Outlook, { doors }: Link, { at, stillSteps }: Mate): boolean {
  const isShutBeside = (door: number): boolean =>
    has(state.cells[door], Trait.door) && stepsBetween(state, door, at) === 1;
  return stillSteps >= WAITING_STEPS && doors.some(isShutBeside);
}
