import { DIRECTION_COUNT, isSideways, LEFT } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { GHOST } from "#shared/games/cave/variables.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import { Glides } from "../glides.ts";
import { BLEND_MS, MAX_SLIDE_CELLS } from "./corrections.ts";

/** Where each seat's ghost is drawn. A ghost is in no cell, so its glide goes by its seat. */
export class Ghosts {
  private readonly glides = new Glides();
  private readonly goals = new Map<number, Point>();
  private readonly facingLeft = new Set<number>();

  constructor(private readonly state: State) {}

  /** `detail` is that of a `floated` event. */
  takeFloat(detail: number, startMs: number, durationMs: number): void {
    const [seat, direction] = [Math.floor(detail / DIRECTION_COUNT), detail % DIRECTION_COUNT];
    if (direction === LEFT) this.facingLeft.add(seat);
    else if (isSideways(direction)) this.facingLeft.delete(seat);
    this.follow(seat, startMs, durationMs);
  }

  isLeft(seat: number): boolean {
    return this.facingLeft.has(seat);
  }

  placeOf(seat: number, nowMs: number): Point {
    // A correction that moves only a ghost changes no cell, and so is never told.
    const goal = this.follow(seat, nowMs, BLEND_MS);
    const { x, y } = this.glides.offsetAt(seat, nowMs);
    return { x: goal.x + x, y: goal.y + y };
  }

  /** Sets off from where the ghost is drawn, if its cell has changed. Gives that cell. */
  private follow(seat: number, startMs: number, durationMs: number): Point {
    const { state, glides } = this;
    const at = state.vars[GHOST + seat];
    const goal = placeOfCell(state, at);
    const last = this.goals.get(seat) ?? goal;
    this.goals.set(seat, goal);
    if (last.x === goal.x && last.y === goal.y) return goal;
    const { x, y } = glides.offsetAt(seat, startMs);
    const offset = { x: last.x + x - goal.x, y: last.y + y - goal.y };
    if (Math.hypot(offset.x, offset.y) > MAX_SLIDE_CELLS) glides.stop(seat);
    else glides.start(seat, offset, startMs, durationMs);
    return goal;
  }
}
