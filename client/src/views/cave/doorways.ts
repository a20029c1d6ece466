import type { State } from "#shared/core/state.ts";
import { fixturesOf, isPressed, linkOf } from "#shared/games/cave/doors.ts";
import { has, is, PLATE, TIMED_LINK, Trait } from "#shared/games/cave/elements.ts";
import { leftOf, rightOf } from "#shared/games/cave/grid.ts";
import { DOOR_TICKS, DOORS_SHUT_TICK } from "#shared/games/cave/variables.ts";
import { clamp } from "../geometry.ts";
import { seen } from "./seen.ts";
import { DOOR_FRAMES, doorVariant } from "./sprites/machines.ts";

/** About a step, so that a digger who walks straight in never seems to go through the leaves. */
const SLIDE_MS = 140;

interface Doorway {
  readonly element: number;
  readonly isHatch: boolean;
  isShut: boolean;
  changedAtMs: number;
}

/** The cave's doors, and how far each has slid. It goes by cells and not by events, so corrections slide too. */
export class Doorways {
  private readonly byCell = new Map<number, Doorway>();
  private readonly timerPlates: number[] = [];

  constructor(private readonly state: State) {
    const isWall = (at: number): boolean => has(seen(state.cells[at]), Trait.wall);
    for (const { at, element } of fixturesOf(state)) {
      if (element === PLATE + TIMED_LINK) this.timerPlates.push(at);
      if (!has(element, Trait.door)) continue;
      const isHatch = isWall(leftOf(state, at)) && isWall(rightOf(state, at));
      this.byCell.set(at, { element, isHatch, isShut: is(state.cells[at], element), changedAtMs: -Infinity });
    }
  }

  /** The link of the door that belongs in a cell, open or shut. */
  linkAt(at: number): number | undefined {
    const doorway = this.byCell.get(at);
    return doorway && linkOf(doorway.element);
  }

  /** Gives nothing where there is no door. */
  variantAt(at: number, nowMs: number): number | undefined {
    const doorway = this.byCell.get(at);
    if (!doorway) return undefined;
    const isShut = is(this.state.cells[at], doorway.element);
    if (isShut !== doorway.isShut) Object.assign(doorway, { isShut, changedAtMs: nowMs });
    const slid = clamp((nowMs - doorway.changedAtMs) / SLIDE_MS, 0, 1);
    const frame = Math.round((DOOR_FRAMES - 1) * (isShut ? 1 - slid : slid));
    return doorVariant(linkOf(doorway.element), frame, doorway.isHatch);
  }

  /** Until the timed doors shut or, where they take turns and are shut, until they open. Else 0. */
  get ticksLeft(): number {
    const { cells, vars, tick } = this.state;
    if (this.timerPlates.some((at) => isPressed(cells[at]))) return vars[DOOR_TICKS];
    if (tick < vars[DOORS_SHUT_TICK]) return vars[DOORS_SHUT_TICK] - tick;
    const isWaiting = this.timerPlates.length === 0 && Math.floor(tick / vars[DOOR_TICKS]) % 2 === 0;
    return isWaiting ? vars[DOOR_TICKS] - (tick % vars[DOOR_TICKS]) : 0;
  }
}
