import { DX, DY, opposite } from "#shared/core/direction.ts";
import type { Events } from "#shared/core/events.ts";
import { MAX_SEATS } from "#shared/core/input.ts";
import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { JIFFIES_PER_MS, stepPeriod } from "#shared/games/cave/clock.ts";
import { DIGGER, detailOf, is } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { isOver } from "#shared/games/cave/team.ts";
import { POSITION } from "#shared/games/cave/variables.ts";
import type { Act } from "../diggers/pose.ts";
import { Effects, fade } from "../effects.ts";
import { clamp, type Point, placeOfCell } from "../geometry.ts";
import { Glides } from "../glides.ts";
import { Jolts } from "../jolts.ts";
import { BLEND_MS, correctionBetween, MAX_SLIDE_CELLS } from "./corrections.ts";
import { Actor } from "./diggers/acting.ts";
import { Doorways } from "./doorways.ts";
import { flourishesOf, remainsOf } from "./effects/reactions.ts";
import { Ghosts } from "./ghosts.ts";
import { LOOKS, type Moment, spriteOf } from "./looks.ts";
import { Rocks } from "./rocks.ts";
import { seen } from "./seen.ts";
import { sceneryOf } from "./themes/sceneries.ts";

const STRAIN_MS = 600;

/** A thing that sets off for the cell `to`, from `from`, which is `dx` and `dy` cells away on screen. */
interface Move {
  /** The same as `to` for what has grown there. */
  readonly from: number;
  readonly to: number;
  readonly dx: number;
  readonly dy: number;
}

/** All that is moving on screen between two steps of one state, as its events and corrections have told. */
export class Motion {
  readonly effects = new Effects();
  readonly jolts = new Jolts();
  readonly actors: readonly Actor[] = Array.from({ length: MAX_SEATS }, (_, seat) => new Actor(seat));
  readonly doorways: Doorways;
  readonly ghosts: Ghosts;
  private readonly glides = new Glides();
  private readonly rocks: Rocks;
  private readonly strainedAtMs = new Map<number, number>();
  private endedAtMs: number | undefined;

  constructor(readonly state: State) {
    this.rocks = new Rocks(state.cells.length);
    this.doorways = new Doorways(state);
    this.ghosts = new Ghosts(state);
  }

  /** How long until the next step, which an imported cave decides anew at each. */
  private get stepMs(): number {
    return stepPeriod(this.state.vars) / JIFFIES_PER_MS;
  }

  /** Diggers always glide, and other things where it `matters`: a large cave moves thousands out of sight. */
  takeTick(events: Events, dueAtMs: number, matters: (at: number) => boolean = () => true): void {
    const { state } = this;
    const moves: Move[] = [];
    events.forEach((kind, to, direction) => {
      if (kind === CaveEvent.floated) this.ghosts.takeFloat(direction, dueAtMs, this.stepMs);
      if (kind !== CaveEvent.moved && kind !== CaveEvent.grew) return;
      if (!matters(to) && !this.actorIn(to)) return;
      const from = kind === CaveEvent.moved ? neighbour(state, to, opposite(direction)) : to;
      moves.push({ from, to, dx: -DX[direction], dy: -DY[direction] });
      this.actorIn(to)?.face(direction);
    });
    if (moves.length > 0) this.glide(moves, dueAtMs, this.stepMs);
  }

  /** Things slide from where they were drawn to where they are, and whatever else was wrong fades out. */
  takeCorrection(before: State, nowMs: number): void {
    const { state } = this;
    const { slides, fades } = correctionBetween(before, state);
    const moment = { ...this.momentAt(nowMs, true), state: before };
    for (const at of fades) {
      const look = LOOKS[seen(before.cells[at])];
      if (look) {
        const variant = look.variant?.(moment, at) ?? 0;
        this.effects.add(fade(spriteOf(look, moment.scenery), variant, this.placeOf(at, nowMs), BLEND_MS), nowMs);
      }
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

  takeEvent(kind: number, at: number, detail: number, nowMs: number, isCalm: boolean): void {
    const { state, stepMs } = this;
    // A digger who grabs has stayed in the cell before.
    if (kind === CaveEvent.dug)
      (this.actorIn(at) ?? this.actorIn(neighbour(state, at, opposite(detail))))?.swing(nowMs);
    if (kind === CaveEvent.strained) this.strainedAtMs.set(at, nowMs);
    const isMuffled = isCalm || (kind === CaveEvent.exploded && !this.jolts.take(nowMs));
    const happening = { kind, place: this.cellPlace(at), detail, stepMs, scenery: sceneryOf(state) };
    for (const effect of remainsOf(happening)) this.effects.add(effect, nowMs);
    if (!isMuffled) for (const effect of flourishesOf(happening)) this.effects.add(effect, nowMs);
  }

  cellPlace(at: number): Point {
    return placeOfCell(this.state, at);
  }

  /** Where the thing in a cell is drawn. */
  placeOf(at: number, nowMs: number): Point {
    const { x, y } = this.glides.offsetAt(at, nowMs);
    return { x: columnOf(this.state, at) + x, y: rowOf(this.state, at) + y };
  }

  actOf(seat: number, nowMs: number): Act {
    const at = this.state.vars[POSITION + seat];
    const { x, y } = this.glides.offsetAt(at, nowMs);
    return this.actors[seat].actAt(this.state, at, x !== 0 || y !== 0, nowMs);
  }

  momentAt(nowMs: number, isCalm: boolean): Moment {
    this.endedAtMs = isOver(this.state) ? (this.endedAtMs ?? nowMs) : undefined;
    return {
      state: this.state,
      scenery: sceneryOf(this.state),
      clockMs: isCalm ? 0 : nowMs,
      stepsSinceEnd: Math.floor((nowMs - (this.endedAtMs ?? nowMs)) / this.stepMs),
      rockVariantAt: (at) => this.rocks.variantAt(at, this.glides.offsetAt(at, nowMs).x),
      doorVariantAt: (at) => this.doorways.variantAt(at, nowMs),
      isStrainedAt: (at) => nowMs - (this.strainedAtMs.get(at) ?? -Infinity) < STRAIN_MS,
    };
  }

  private actorIn(at: number): Actor | undefined {
    const cell = this.state.cells[at];
    return is(cell, DIGGER) ? this.actors[detailOf(cell)] : undefined;
  }

  /** Each goes on from where it is drawn, so a move that comes early, or after a correction, is no jump. */
  private glide(moves: readonly Move[], startMs: number, durationMs: number): void {
    const { glides, state } = this;
    const within = (cells: number): number => clamp(cells, -MAX_SLIDE_CELLS, MAX_SLIDE_CELLS);
    const offsets = moves.map(({ from, to, dx, dy }): Point => {
      const { x, y } = from === to ? { x: 0, y: 0 } : glides.offsetAt(from, startMs);
      return { x: within(dx + x), y: within(dy + y) };
    });
    glides.forgetEnded(startMs);
    for (const { from } of moves) glides.stop(from);
    for (const [index, { to }] of moves.entries()) glides.start(to, offsets[index], startMs, durationMs);
    const rolling = moves.filter(({ to }) => LOOKS[seen(state.cells[to])]?.sprite === "rock");
    this.rocks.carry(rolling.map(({ from, to, dx }) => ({ from, to, across: -dx })));
  }
}
