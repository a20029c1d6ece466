import { DX, DY, isSideways, LEFT, opposite } from "#shared/core/direction.ts";
import type { Events } from "#shared/core/events.ts";
import { type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { JIFFIES_PER_MS, stepPeriod } from "#shared/games/cave/clock.ts";
import { DIGGER, detailOf, EMPTY, elementOf, is } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { isOver } from "#shared/games/cave/team.ts";
import type { Point } from "../camera.ts";
import { Glides } from "../glides.ts";
import { correctionBetween, MAX_SLIDE_CELLS } from "./corrections.ts";
import { burst, Effects, fade, wipe } from "./effects.ts";
import { digger, diggerVariant, FACING_RIGHT, type Facing, Pose } from "./figure-sprites.ts";
import { dirtVariantAt, type Moment, TERRAIN_LOOKS, THING_LOOKS } from "./looks.ts";
import { crumb, diamond, puff, sparkle } from "./object-sprites.ts";
import { type Playfield, playfieldOf } from "./playfield.ts";
import { air, dirt } from "./terrain-sprites.ts";

const BLEND_MS = 130;

/** A thing that sets off for the cell `to`, from `from`, which is `dx` and `dy` cells away on screen. */
interface Move {
  readonly from: number | undefined;
  readonly to: number;
  readonly dx: number;
  readonly dy: number;
}

/** All that is moving on screen between two steps of one state, as its events and corrections have told. */
export class Motion {
  readonly effects = new Effects();
  readonly enteredAtMs = new Map<number, number>();
  readonly playfield: Playfield;
  private readonly glides = new Glides();
  private readonly facings = new Map<number, Facing>();
  private endedAtMs: number | undefined;

  constructor(readonly state: State) {
    this.playfield = playfieldOf(state);
  }

  /** How long until the next step, which an imported cave decides anew at each. */
  private get stepMs(): number {
    return stepPeriod(this.state.vars) / JIFFIES_PER_MS;
  }

  takeTick(events: Events, dueAtMs: number): void {
    const { state } = this;
    const moves: Move[] = [];
    events.forEach((kind, to, direction) => {
      if (kind !== CaveEvent.moved && kind !== CaveEvent.grew) return;
      const from = kind === CaveEvent.moved ? neighbour(state, to, opposite(direction)) : undefined;
      moves.push({ from, to, dx: -DX[direction], dy: -DY[direction] });
      if (is(state.cells[to], DIGGER)) this.face(detailOf(state.cells[to]), direction);
    });
    this.glide(moves, dueAtMs, this.stepMs);
  }

  /** A digger turns at once, though it moves only on the next step. */
  takeButtons(seat: number, { held, pressed }: Buttons): void {
    const directions = pressed & DIRECTION_BUTTONS || held & DIRECTION_BUTTONS;
    if (directions) this.face(seat, 31 - Math.clz32(directions));
  }

  /** Things slide from where they were drawn to where they are, and whatever else was wrong fades out. */
  takeCorrection(before: State, nowMs: number): void {
    const { state } = this;
    const { slides, fades } = correctionBetween(before, state);
    const moment = { ...this.momentAt(nowMs), state: before };
    for (const at of fades) {
      const element = elementOf(before.cells[at]);
      const look = element === EMPTY ? { sprite: air } : (THING_LOOKS[element] ?? TERRAIN_LOOKS[element]);
      if (look)
        this.effects.add(fade(look.sprite, look.variant?.(moment, at) ?? 0, this.placeOf(at, nowMs), BLEND_MS), nowMs);
      this.glides.stop(at);
    }
    const moves = slides.map(({ from, to }) => ({
      from,
      to,
      dx: columnOf(state, from) - columnOf(state, to),
      dy: rowOf(state, from) - rowOf(state, to),
    }));
    this.glide(moves, nowMs, BLEND_MS);
  }

  /** Where the thing in a cell is drawn. */
  placeOf(at: number, nowMs: number): Point {
    const { x, y } = this.glides.offsetAt(at, nowMs);
    return { x: columnOf(this.state, at) + x, y: rowOf(this.state, at) + y };
  }

  momentAt(nowMs: number): Moment {
    this.endedAtMs = isOver(this.state) ? (this.endedAtMs ?? nowMs) : undefined;
    return {
      state: this.state,
      nowMs,
      stepsSinceEnd: Math.floor((nowMs - (this.endedAtMs ?? nowMs)) / this.stepMs),
      facingOf: (seat) => this.facingOf(seat),
      isGliding: (at) => {
        const { x, y } = this.glides.offsetAt(at, nowMs);
        return x !== 0 || y !== 0;
      },
    };
  }

  takeEvent(kind: number, at: number, detail: number, nowMs: number): void {
    const { effects, state, stepMs } = this;
    const place = { x: columnOf(state, at), y: rowOf(state, at) };
    switch (kind) {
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
        effects.add(fade(digger, diggerVariant(detail, this.facingOf(detail), Pose.striding), place, 400), nowMs);
        effects.add(burst(sparkle, place, 12, 1.8), nowMs);
        break;
    }
  }

  /** Each goes on from where it is drawn, so a move that comes early, or after a correction, is no jump. */
  private glide(moves: readonly Move[], startMs: number, durationMs: number): void {
    const { glides } = this;
    const within = (cells: number): number => Math.max(-MAX_SLIDE_CELLS, Math.min(MAX_SLIDE_CELLS, cells));
    const offsets = moves.map(({ from, dx, dy }): Point => {
      const { x, y } = from === undefined ? { x: 0, y: 0 } : glides.offsetAt(from, startMs);
      return { x: within(dx + x), y: within(dy + y) };
    });
    for (const { from } of moves) if (from !== undefined) glides.stop(from);
    for (const [index, { to }] of moves.entries()) glides.start(to, offsets[index], startMs, durationMs);
  }

  private facingOf(seat: number): Facing {
    return this.facings.get(seat) ?? FACING_RIGHT;
  }

  private face(seat: number, direction: number): void {
    const isLeft = isSideways(direction) ? direction === LEFT : this.facingOf(seat).isLeft;
    this.facings.set(seat, { isLeft, gaze: DY[direction] });
  }
}
