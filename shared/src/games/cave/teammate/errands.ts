// What a ping can send a computer teammate to do. Holding a plate is in post.ts.

import { LEFT, opposite, RIGHT } from "../../../core/direction.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { moveOf } from "../controls.ts";
import { AMOEBA, DIAMOND, EMPTY, has, is, Trait } from "../elements.ts";
import { NOWHERE, neighbour, stepsBetween, under } from "../grid.ts";
import { hasRoomToPush, isUnderRock } from "../surroundings.ts";
import { type Outlook, STAY, type Wish, walkTo } from "./outlook.ts";
import { cellsAround } from "./places.ts";

/** For getting there, and then again for staying. */
export const ERRAND_TICKS = 20 * TICKS_PER_SECOND;
const AMOEBA_SIGHT_CELLS = 12;

export interface Errand {
  /** Call once a step. Gives nothing once the errand is over, or cannot be done. */
  pursue(): Wish | undefined;
}

/** Going to a cell, and perhaps staying there. */
export class Visit implements Errand {
  private hasArrived = false;
  private untilTick: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly at: number,
    private readonly stays: boolean,
  ) {
    this.untilTick = outlook.state.tick + ERRAND_TICKS;
  }

  pursue(): Wish | undefined {
    const { state, company } = this.outlook;
    const place = this.place();
    if (place === NOWHERE || (this.hasArrived && !this.stays)) return undefined;
    const isThere = place === company.self.at;
    if (isThere && !this.hasArrived) this.untilTick = state.tick + ERRAND_TICKS;
    this.hasArrived ||= isThere;
    if (state.tick >= this.untilTick && !(isThere && this.holdsSomethingBack())) return undefined;
    return (isThere ? this.grab() : undefined) ?? { ...STAY, ...walkTo(this.outlook, place), isOrder: true };
  }

  /** A diamond that it can take without leaving its place. */
  private grab(): Wish | undefined {
    const { state, company } = this.outlook;
    const side = [LEFT, RIGHT].find((direction) =>
      is(state.cells[neighbour(state, company.self.at, direction)], DIAMOND),
    );
    return side === undefined ? undefined : { moves: [moveOf(side, true)] };
  }

  /** A wall, an exit or a teammate can only be come up to. */
  private place(): number {
    const { state, chart, company } = this.outlook;
    const isTaken =
      company.mates.some(({ at }) => at === this.at) || has(state.cells[this.at], Trait.exit | Trait.pushable);
    if (!isTaken && chart.canReach(this.at)) return this.at;
    return chart.best((at) => stepsBetween(state, at, this.at) === 1 && !has(state.cells[at], Trait.exit));
  }

  /** When to let go of a rock or the amoeba is for whoever gave the order to say. */
  private holdsSomethingBack(): boolean {
    const { state } = this.outlook;
    const isAmoeba = (at: number): boolean => is(state.cells[at], AMOEBA);
    return isUnderRock(state, this.at) || cellsAround(state, this.at, AMOEBA_SIGHT_CELLS).some(isAmoeba);
  }
}

/** Pushing a rock from its nearer side, until it drops, is stopped, or lies on a plate or on what it may sink through. */
export class Shove implements Errand {
  private direction: number | undefined;
  private readonly untilTick: number;

  constructor(
    private readonly outlook: Outlook,
    private rock: number,
  ) {
    this.untilTick = outlook.state.tick + ERRAND_TICKS;
  }

  pursue(): Wish | undefined {
    const { state, chart, company } = this.outlook;
    this.direction ??= this.chooseDirection();
    const { direction } = this;
    if (direction === undefined || state.tick >= this.untilTick) return undefined;
    if (!has(state.cells[this.rock], Trait.pushable)) {
      this.rock = neighbour(state, this.rock, direction);
      const floor = state.cells[under(state, this.rock)];
      if (floor === EMPTY || has(floor, Trait.plate | Trait.porous)) return undefined;
    }
    const side = neighbour(state, this.rock, opposite(direction));
    const canPush = has(state.cells[this.rock], Trait.pushable) && hasRoomToPush(state, this.rock, direction);
    if (!canPush || !chart.canReach(side)) return undefined;
    if (side === company.self.at) return { moves: [moveOf(direction, false)], isOrder: true };
    return { ...STAY, ...walkTo(this.outlook, side), isOrder: true };
  }

  private chooseDirection(): number | undefined {
    const { state, chart } = this.outlook;
    const costOf = (direction: number): number => chart.costTo(neighbour(state, this.rock, opposite(direction)));
    const possible = [LEFT, RIGHT].filter(
      (direction) => hasRoomToPush(state, this.rock, direction) && costOf(direction) < Infinity,
    );
    return possible.sort((a, b) => costOf(a) - costOf(b)).at(0);
  }
}
