// A falling piece, and all that says whose it is and where it will land.

import { hasShield } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { entryX } from "#shared/games/well/entering.ts";
import { isFalling, landingY, shapeAt } from "#shared/games/well/falling.ts";
import { lockProgress } from "#shared/games/well/lock-delay.ts";
import { type Shape, shapeOf } from "#shared/games/well/pieces.ts";
import { isPlaying } from "#shared/games/well/seats.ts";
import { fitsStack } from "#shared/games/well/stack.ts";
import { KIND, PRESENCE, X } from "#shared/games/well/variables.ts";
import type { Box, Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { fill, INK, line } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { SPRITE_UNITS } from "../sprite.ts";
import { gem, glaze } from "./gems.ts";
import { outlineOf } from "./outline.ts";

/** A piece as it is drawn in one frame. */
export interface Falling {
  readonly seat: number;
  readonly isOwn: boolean;
  readonly kind: number;
  readonly shape: Shape;
  /** The corner of its box, now and where it would land. */
  readonly place: Point;
  readonly landing: Point;
  /** From 0 to 1: how near it is to locking. */
  readonly setting: number;
}

/** `tick` may have a fraction. */
export function fallingOf(state: State, seat: number, isOwn: boolean, place: Point, tick: number): Falling {
  const landing = { x: state.vars[X + seat], y: landingY(state, seat) };
  const [kind, shape] = [state.vars[KIND + seat], shapeAt(state, seat)];
  return { seat, isOwn, kind, shape, place, landing, setting: lockProgress(state, seat, tick) };
}

/** The cells that a shape spans, with its box at `place`. */
export function boundsOf(shape: Shape, place: Point = { x: 0, y: 0 }): Box {
  const [xs, ys] = [shape.map(({ x }) => x), shape.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x: place.x + x, y: place.y + y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The lowest cell in each of a shape's columns. */
export function undersideOf(shape: Shape): Shape {
  return shape.filter(({ x, y }) => !shape.some((other) => other.x === x && other.y > y));
}

/** From its player's place on the deck, so that a piece is known without its colour too. */
export function drawRope(painter: Painter, { seat, isOwn, shape, place }: Falling, pulleyX: number): void {
  const { x, y, width, height } = boundsOf(shape, place);
  const [dx, dy] = [SPRITE_UNITS * (x + width / 2 - pulleyX), SPRITE_UNITS * (y + height / 2)];
  painter.inCell({ x: pulleyX - 0.5, y: -0.5 }, () =>
    line(painter.context, SEAT_COLOURS[seat] + (isOwn ? "90" : "50"), 1.6, `M0 0Q${0.3 * dx} ${0.7 * dy} ${dx} ${dy}`),
  );
}

/** Your own is bold, and a beam of lamplight leads down to it. */
export function drawShadow(painter: Painter, { seat, isOwn, shape, place, landing }: Falling): void {
  const { context } = painter;
  const [colour, { path }] = [SEAT_COLOURS[seat], outlineOf(shape)];
  if (isOwn) {
    context.fillStyle = `${colour}12`;
    for (const { x, y } of undersideOf(shape)) {
      const beam = painter.boxOf({ x: landing.x + x, y: place.y + y + 1 });
      context.fillRect(beam.x, beam.y, beam.width, Math.max(0, landing.y - place.y) * beam.height);
    }
  }
  painter.inCell(landing, () => {
    context.lineJoin = "round";
    fill(context, colour + (isOwn ? "38" : "1c"), path);
    if (!isOwn) context.setLineDash([5, 3]);
    line(context, colour + (isOwn ? "" : "b0"), isOwn ? 2.6 : 1.8, path);
  });
}

/** Once it has landed its outline runs out like a fuse, and it whitens until it locks. */
export function drawPiece(painter: Painter, { seat, isOwn, kind, shape, place, setting }: Falling): void {
  const { context } = painter;
  const [colour, { path, length }] = [SEAT_COLOURS[seat], outlineOf(shape)];
  painter.inCell(place, () => {
    context.lineJoin = "round";
    if (setting > 0) context.setLineDash([length * (1 - setting), length]);
    if (isOwn) line(context, `${colour}40`, 19, path);
    if (isOwn) line(context, "#ffffff", 11, path);
    else line(context, INK, 8.5, path);
    line(context, colour, isOwn ? 7.5 : 6, path);
  });
  for (const { x, y } of shape) {
    const cell = { x: place.x + x, y: place.y + y };
    painter.sprite(gem, kind, cell);
    if (setting > 0) painter.sprite(glaze, 0, cell, 0.5 * setting);
  }
}

/** What ended the round: a piece that does not fit where it enters. A shielded player's would only have waited. */
export function isShutOut(state: State, seat: number): boolean {
  const isEntering = isPlaying(state, seat) && !isFalling(state, seat) && !hasShield(state.vars[PRESENCE + seat]);
  return isEntering && !fitsStack(state, shapeOf(state.vars[KIND + seat], 0), entryX(state, seat), 0);
}

export function drawShutOut(painter: Painter, state: State, seat: number): void {
  const shape = shapeOf(state.vars[KIND + seat], 0);
  const place = { x: entryX(state, seat), y: 0 };
  if (!isShutOut(state, seat)) return;
  painter.inCell(place, () => {
    fill(painter.context, "#ff3b30a0", outlineOf(shape).path);
    line(painter.context, "#ffe3de", 3, outlineOf(shape).path);
  });
}
