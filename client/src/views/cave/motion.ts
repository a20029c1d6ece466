import { LEFT, RIGHT } from "#shared/core/direction.ts";
import type { Scene } from "#shared/core/frame.ts";
import { pressedOf } from "#shared/core/input.ts";
import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { JIFFIES_PER_MS, stepPeriod } from "#shared/games/cave/clock.ts";
import { DIGGER, detailOf, is } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { isOver } from "#shared/games/cave/team.ts";
import type { Point } from "../camera.ts";
import { Glides } from "../glides.ts";
import { burst, Effects, fade, wipe } from "./effects.ts";
import { digger, diggerVariant, Pose } from "./figure-sprites.ts";
import { dirtVariantAt, type Moment } from "./looks.ts";
import { crumb, diamond, puff, sparkle } from "./object-sprites.ts";
import { type Playfield, playfieldOf } from "./playfield.ts";
import { dirt } from "./terrain-sprites.ts";

/** All that is moving on screen between two steps of one scene, as its events have told. */
export class Motion {
  readonly effects = new Effects();
  readonly enteredAtMs = new Map<number, number>();
  readonly playfield: Playfield;
  private readonly glides = new Glides();
  private readonly seatsFacingLeft = new Set<number>();
  private readonly state: State;
  private lastFrameMs = 0;

  constructor(readonly scene: Scene) {
    this.state = scene.state;
    this.playfield = playfieldOf(scene.state);
  }

  /** How long until the next step, which an imported cave decides anew at each. */
  private get stepMs(): number {
    return stepPeriod(this.state.vars) / JIFFIES_PER_MS;
  }

  takeFrame(nowMs: number): void {
    this.lastFrameMs = nowMs;
    this.scene.inputs.forEach((input, seat) => {
      for (const side of [LEFT, RIGHT]) if (pressedOf(input) & (1 << side)) this.face(seat, side);
    });
    this.scene.events.forEach((kind, at, detail) => {
      this.takeEvent(kind, at, detail, nowMs);
    });
  }

  /** Where the thing in a cell is drawn. */
  placeOf(at: number, nowMs: number): Point {
    const { x, y } = this.glides.offsetAt(at, nowMs);
    return { x: columnOf(this.state, at) + x, y: rowOf(this.state, at) + y };
  }

  momentAt(nowMs: number): Moment {
    return {
      state: this.state,
      nowMs,
      stepsSinceEnd: isOver(this.state) ? Math.floor((nowMs - this.lastFrameMs) / this.stepMs) : 0,
      facesLeft: (seat) => this.seatsFacingLeft.has(seat),
      isGliding: (at) => {
        const { x, y } = this.glides.offsetAt(at, nowMs);
        return x !== 0 || y !== 0;
      },
    };
  }

  private takeEvent(kind: number, at: number, detail: number, nowMs: number): void {
    const { effects, state, stepMs } = this;
    const place = { x: columnOf(state, at), y: rowOf(state, at) };
    switch (kind) {
      case CaveEvent.moved:
        this.glides.start(at, detail, nowMs, stepMs);
        if (is(state.cells[at], DIGGER)) this.face(detailOf(state.cells[at]), detail);
        break;
      case CaveEvent.grew:
        this.glides.start(at, detail, nowMs, stepMs);
        break;
      case CaveEvent.milled:
        effects.add(burst(sparkle, place, 4, 0.7), nowMs);
        break;
      case CaveEvent.dug:
        effects.add(wipe(dirt, dirtVariantAt(state, at), place, detail, stepMs), nowMs);
        effects.add(burst(crumb, place, 5, 0.6), nowMs);
        break;
      case CaveEvent.collected:
        effects.add(fade(diamond, 0, place, stepMs), nowMs);
        effects.add(burst(sparkle, place, 7, 1), nowMs);
        break;
      case CaveEvent.died:
      case CaveEvent.penalised:
      case CaveEvent.squashed:
        effects.add(burst(puff, place, 8, 0.9), nowMs);
        break;
      case CaveEvent.entered:
        this.enteredAtMs.set(detail, nowMs);
        effects.add(burst(puff, place, 8, 0.9), nowMs);
        break;
      case CaveEvent.exitOpened:
        effects.add(burst(sparkle, place, 12, 2.5), nowMs);
        break;
      case CaveEvent.exited:
        effects.add(
          fade(digger, diggerVariant(detail, this.seatsFacingLeft.has(detail), Pose.striding), place, 400),
          nowMs,
        );
        effects.add(burst(sparkle, place, 12, 1.8), nowMs);
        break;
    }
  }

  private face(seat: number, direction: number): void {
    if (direction === LEFT) this.seatsFacingLeft.add(seat);
    if (direction === RIGHT) this.seatsFacingLeft.delete(seat);
  }
}
