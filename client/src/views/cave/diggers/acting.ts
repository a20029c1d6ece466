// What each digger is seen to be doing, from its buttons, its events and what is beside it.

import { directionIn, isSideways, LEFT, RIGHT, UP } from "#shared/core/direction.ts";
import { Button, type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { isStunned } from "#shared/games/cave/blame.ts";
import { DIGGER, has, is, Trait } from "#shared/games/cave/elements.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { type Act, type Deed, FIDGET_MS, SWING_MS } from "../../diggers/pose.ts";

const FIDGET_EVERY_MS = 5000;
/** A tap against a rock shows for this long. */
const SHOVE_MS = 300;

export class Actor {
  private direction: number = RIGHT;
  private isLeft = false;
  private isHolding = false;
  private pressedAtMs = -Infinity;
  private swungAtMs = -Infinity;
  private busyAtMs: number | undefined;

  constructor(private readonly seat: number) {}

  /** A digger turns at once, though it moves only on the next step. */
  takeButtons({ held, pressed }: Buttons, nowMs: number): void {
    const directions = pressed & DIRECTION_BUTTONS || held & DIRECTION_BUTTONS;
    this.isHolding = (held & DIRECTION_BUTTONS) !== 0;
    if (!directions) return;
    this.face(directionIn(directions));
    if (pressed & DIRECTION_BUTTONS) this.pressedAtMs = nowMs;
    if (pressed && (held | pressed) & Button.action) this.swing(nowMs);
  }

  face(direction: number): void {
    this.direction = direction;
    if (isSideways(direction)) this.isLeft = direction === LEFT;
  }

  /** A swing is always finished, however fast the dirt comes. */
  swing(nowMs: number): void {
    if (nowMs - this.swungAtMs >= SWING_MS) this.swungAtMs = nowMs;
  }

  actAt(state: State, at: number, isGliding: boolean, nowMs: number): Act {
    const { direction, isLeft } = this;
    const deed = this.workAt(state, at, isGliding, nowMs);
    if (deed || this.busyAtMs === undefined) this.busyAtMs = nowMs;
    if (deed) return { deed, direction, isLeft, ageMs: deed === "digging" ? nowMs - this.swungAtMs : 0 };
    // Each seat has its own patience, so that a team does not fidget in step.
    const everyMs = FIDGET_EVERY_MS + 370 * this.seat;
    const ageMs = ((nowMs - this.busyAtMs) % everyMs) - (everyMs - FIDGET_MS);
    return { deed: ageMs >= 0 ? "fidgeting" : "standing", direction, isLeft, ageMs };
  }

  private workAt(state: State, at: number, isGliding: boolean, nowMs: number): Deed | undefined {
    const { direction } = this;
    const isTrying = this.isHolding || nowMs - this.pressedAtMs < SHOVE_MS;
    if (isStunned(state, this.seat)) return "reeling";
    if (nowMs - this.swungAtMs < SWING_MS) return "digging";
    if (isTrying && facesLoad(state, at, direction)) return "pushing";
    if (isGliding) return "walking";
    return has(state.cells[neighbour(state, at, UP)], Trait.pushable) ? "straining" : undefined;
  }
}

/** A rock, or the back of a teammate who is at a heavy boulder. */
function facesLoad(state: State, at: number, direction: number): boolean {
  if (!isSideways(direction)) return false;
  const ahead = neighbour(state, at, direction);
  if (is(state.cells[ahead], DIGGER)) return has(state.cells[neighbour(state, ahead, direction)], Trait.heavy);
  return has(state.cells[ahead], Trait.pushable);
}
