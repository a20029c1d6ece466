// What is drawn a little behind the state, or on top of it. Places come from the state, and events only add flourishes.

import type { State } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { cellsOfPiece, isFalling } from "#shared/games/well/falling.ts";
import { type Shape, shapeOf, TURN_COUNT } from "#shared/games/well/pieces.ts";
import { pointsFor } from "#shared/games/well/rows.ts";
import { EMPTY, widthInUse } from "#shared/games/well/stack.ts";
import { PIECES_LOCKED, WELL_SEATS, X, Y } from "#shared/games/well/variables.ts";
import { puff, spark } from "../bits.ts";
import { SWING_MS } from "../diggers/pose.ts";
import { burst, Effects, ripple } from "../effects.ts";
import { clamp, type Point, placeOfCell } from "../geometry.ts";
import { Jolts } from "../jolts.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { rowsIn } from "./cleared.ts";
import { boundsOf } from "./falling.ts";
import { afterimage, award, melt, rush, shower, streak } from "./flourishes.ts";
import { glaze, lookOf } from "./gems.ts";

/** In this time a piece covers two thirds of the way to its place. Your own is there within two frames. */
const LAG_MS = { own: 12, teammate: 40, wall: 90 } as const;
/** The rows above a clear hang for the first half of this, and then fall. */
const SETTLE_MS = 260;
/** A clear that comes sooner after the last only glimmers, so that a team cannot make the well flash. */
const FLASH_GAP_MS = 400;
const CHEER_MS = 1300;

export class Motion {
  /** Effects that lie under the stack, and over it. */
  readonly behind = new Effects();
  readonly inFront = new Effects();
  readonly jolts = new Jolts();
  /** The well's width as it is drawn. */
  columns: number;
  /** Each seat's piece as it is drawn. `serial` counts the seat's locked pieces, which tells one from the next. */
  private readonly pieces = new Map<number, Point & { serial: number }>();
  private readonly drops = new Map<number, { rows: number; atMs: number }>();
  private lastLock: Point = { x: 0, y: 0 };
  private clear = { rows: [] as readonly number[], atMs: -Infinity };
  private followedAtMs = -Infinity;

  constructor(readonly state: State) {
    this.columns = widthInUse(state);
  }

  /** Call once a frame. */
  follow(isOwn: (seat: number) => boolean, nowMs: number, isCalm: boolean): void {
    const { state, pieces } = this;
    const { vars } = state;
    const approach = (from: number, to: number, lagMs: number): number => {
      const left = (from - to) * Math.exp(Math.min(0, this.followedAtMs - nowMs) / lagMs);
      return Math.abs(left) < 0.03 ? to : to + left;
    };
    this.columns = isCalm ? widthInUse(state) : approach(this.columns, widthInUse(state), LAG_MS.wall);
    for (let seat = 0; seat < WELL_SEATS; seat++) {
      const [x, y, serial] = [vars[X + seat], vars[Y + seat], vars[PIECES_LOCKED + seat]];
      const last = pieces.get(seat);
      const from = last?.serial === serial ? last : { x, y };
      const lagMs = isOwn(seat) ? LAG_MS.own : LAG_MS.teammate;
      if (isFalling(state, seat))
        pieces.set(seat, { x: approach(from.x, x, lagMs), y: approach(from.y, y, lagMs), serial });
      else pieces.delete(seat);
    }
    this.followedAtMs = nowMs;
  }

  /** The corner of the box of a seat's piece, if one is falling. */
  placeOf(seat: number): Point | undefined {
    return this.pieces.get(seat);
  }

  /** How far above its place a row of the stack is drawn, in cells. */
  liftOf(y: number, nowMs: number): number {
    const fallen = clamp((2 * (nowMs - this.clear.atMs)) / SETTLE_MS - 1, 0, 1) ** 2;
    if (fallen === 1) return 0;
    const rowsGone = this.clear.rows.reduceRight((count, row) => (row >= y - count ? count + 1 : count), 0);
    return rowsGone * (1 - fallen);
  }

  /** Nothing unless the seat's digger is swinging its pick. */
  swingAgeMs(seat: number, nowMs: number): number | undefined {
    const ageMs = nowMs - (this.drops.get(seat)?.atMs ?? -Infinity);
    return ageMs < SWING_MS ? ageMs : undefined;
  }

  isCheering(nowMs: number): boolean {
    return nowMs < this.clear.atMs + (CHEER_MS * this.clear.rows.length) / 4;
  }

  takeEvent(kind: number, at: number, detail: number, nowMs: number, isCalm: boolean): void {
    const { state } = this;
    const [seat, value] = [seatOf(detail), valueIn(detail)];
    const cell = placeOfCell(state, at);
    if (kind === WellEvent.dropped) this.drops.set(seat, { rows: value, atMs: nowMs });
    if (kind === WellEvent.locked)
      this.takeLock(seat, shapeOf(Math.floor(value / TURN_COUNT), value % TURN_COUNT), cell, nowMs, isCalm);
    if (kind === WellEvent.cleared)
      this.takeClear(
        rowsIn(value).map((row) => cell.y + row),
        nowMs,
        isCalm,
      );
    if (isCalm) return;
    if (kind === WellEvent.quickened) this.inFront.add(rush(widthInUse(state)), nowMs);
    if (kind === WellEvent.blocked) this.takeBump(seat, value, nowMs);
  }

  /** Cells that were wrongly predicted fade away. After a clear, every row differs and is settling already. */
  takeCorrection(before: State, nowMs: number): void {
    if (nowMs - this.clear.atMs < SETTLE_MS) return;
    const gone = [...before.cells].flatMap((cell, at) => {
      const { x, y } = placeOfCell(before, at);
      return cell === EMPTY || cell === this.state.cells[at] ? [] : { x, y, look: lookOf(cell, x, y) };
    });
    if (gone.length > 0) this.inFront.add(afterimage(gone, 1), nowMs);
  }

  private takeLock(seat: number, shape: Shape, first: Point, nowMs: number, isCalm: boolean): void {
    const place = { x: first.x - shape[0].x, y: first.y - shape[0].y };
    const { x, y, width, height } = boundsOf(shape, place);
    this.lastLock = { x: x + (width - 1) / 2, y };
    if (isCalm) return;
    const cells = shape.map((cell) => ({ x: place.x + cell.x, y: place.y + cell.y }));
    this.inFront.add(
      afterimage(
        cells.map((cell) => ({ ...cell, look: [glaze, 0] })),
        0.6,
      ),
      nowMs,
    );
    const drop = this.drops.get(seat);
    if (!drop || nowMs - drop.atMs > TICK_MS) return;
    this.behind.add(streak(SEAT_COLOURS[seat], shape, place, drop.rows), nowMs);
    for (const side of [x - 0.4, x + width - 0.6]) {
      this.inFront.add(burst(puff, { x: side, y: y + height - 0.7 }, { count: 3, reach: 0.55, drop: -0.3 }), nowMs);
    }
  }

  private takeClear(rows: readonly number[], nowMs: number, isCalm: boolean): void {
    const { inFront } = this;
    const columns = widthInUse(this.state);
    const middle = { x: clamp(this.lastLock.x, 1.5, columns - 2.5), y: (rows[0] + rows[rows.length - 1]) / 2 };
    const isSoft = isCalm || nowMs - this.clear.atMs < FLASH_GAP_MS;
    this.clear = { rows, atMs: nowMs };
    inFront.add(melt(rows, columns, middle.x, isSoft), nowMs);
    if (!isCalm) for (const y of rows) inFront.add(shower(y, columns, rows.length), nowMs);
    if (!isCalm && rows.length === 4 && this.jolts.take(nowMs)) {
      inFront.add(ripple("#ffd95a", middle, 9, 700), nowMs);
      inFront.add(ripple("#fffdf2", middle, 5, 520), nowMs);
    }
    inFront.add(award(pointsFor(rows.length), { x: middle.x, y: Math.max(1, middle.y - 1) }, isCalm), nowMs);
  }

  /** Sparks fly between the two pieces. */
  private takeBump(seat: number, teammate: number, nowMs: number): void {
    const pairs = cellsOfPiece(this.state, seat).flatMap((a) =>
      cellsOfPiece(this.state, teammate).map((b) => ({
        x: (a.x + b.x) / 2,
        y: (a.y + b.y) / 2,
        apart: Math.hypot(a.x - b.x, a.y - b.y),
      })),
    );
    const nearest = pairs.sort((a, b) => a.apart - b.apart).at(0);
    if (nearest) this.inFront.add(burst(spark, nearest, { count: 5, reach: 0.7, drop: 0.2 }), nowMs);
  }
}
