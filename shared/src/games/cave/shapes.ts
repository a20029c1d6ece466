// The shapes that a plan can draw over its ground.

import { below, FIRST_GAME_VAR, next32, seedRandom } from "../../core/random.ts";
import type { State } from "../../core/state.ts";
import { nextByte, seedBytes } from "./byte-generator.ts";

/** In place of an element: leave the cell as it is. */
export const NOTHING = -1;
/** In place of a scatter's seed: draw one from the main generator. */
export const FRESH_SEED = -1;

/** Whether a shape that leaves the grid is cut off, comes back opposite, or goes on in the next row. */
export type Wrap = "none" | "torus" | "lines";

/** Includes both corners. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A random byte picks the last share whose limit is above it, or else the base. */
export interface Mix {
  readonly base: number;
  readonly shares: readonly { readonly element: number; readonly limit: number }[];
}

type Line = { kind: "line"; x1: number; y1: number; x2: number; y2: number; element: number };
type Rectangle = { kind: "rectangle"; box: Box; outline: number; inside: number };
type Lattice = { kind: "lattice"; box: Box; stepX: number; stepY: number; element: number };
/** Puts `element` at an offset from every cell that holds `sought`, its own output included. */
type Echo = { kind: "echo"; dx: number; dy: number; sought: number; element: number; isBackward: boolean };
/** Has a generator of its own. Unless `onlyOver` is NOTHING, it replaces just that element. */
type Scatter = { kind: "scatter"; box: Box; mix: Mix; seed: number; usesBytes: boolean; onlyOver: number };

export type Shape = Readonly<Line | Rectangle | Lattice | Echo | Scatter>;

export function boxOf(x1: number, y1: number, x2: number, y2: number): Box {
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

/** `pairs` is an element, its limit, an element, and so on. */
export function mixOf(base: number, pairs: readonly number[]): Mix {
  const shares = Array.from({ length: pairs.length / 2 }, (_, i) => ({
    element: pairs[2 * i],
    limit: pairs[2 * i + 1],
  }));
  return { base, shares };
}

export function pickFrom({ base, shares }: Mix, byte: number): number {
  for (let i = shares.length - 1; i >= 0; i--) if (shares[i].limit > byte) return shares[i].element;
  return base;
}

/** About how many cells drawing it visits, known without drawing it. */
export function workOf(shape: Shape, cellCount: number): number {
  if (shape.kind === "echo") return cellCount;
  if (shape.kind === "line") return Math.max(Math.abs(shape.x2 - shape.x1), Math.abs(shape.y2 - shape.y1)) + 1;
  const { left, top, right, bottom } = shape.box;
  const { stepX, stepY } = shape.kind === "lattice" ? shape : { stepX: 1, stepY: 1 };
  const seeding = shape.kind === "scatter" ? FIRST_GAME_VAR : 0;
  return seeding + Math.ceil((right - left + 1) / stepX) * Math.ceil((bottom - top + 1) / stepY);
}

/** Says whether it stayed less than a whole side above and left of the grid. */
export function drawShape(state: State, shape: Shape, wrap: Wrap): boolean {
  const pen = new Pen(state, wrap);
  if (shape.kind === "line") drawLine(pen, shape);
  else if (shape.kind === "rectangle") drawRectangle(pen, shape);
  else if (shape.kind === "lattice") drawLattice(pen, shape);
  else if (shape.kind === "echo") drawEcho(pen, shape);
  else drawScatter(pen, shape);
  return !pen.hasStrayed;
}

class Pen {
  hasStrayed = false;

  constructor(
    readonly state: State,
    private readonly wrap: Wrap,
  ) {}

  plot(x: number, y: number, element: number, onlyOver = NOTHING): void {
    if (element === NOTHING) return;
    const { width, height, cells } = this.state;
    if (x <= -width || y <= -height) this.hasStrayed = true;
    if (this.wrap === "none" && (x < 0 || x >= width)) return;
    // Reading order carries a column past the edge into the next row by itself.
    const at = this.wrap === "torus" ? modulo(y, height) * width + modulo(x, width) : y * width + x;
    if (at >= 0 && at < cells.length && (onlyOver === NOTHING || cells[at] === onlyOver)) cells[at] = element;
  }
}

function drawLine(pen: Pen, { x1, y1, x2, y2, element }: Line): void {
  const isSteep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  const ends = isSteep
    ? [
        [y1, x1],
        [y2, x2],
      ]
    : [
        [x1, y1],
        [x2, y2],
      ];
  const [[long, short], [longEnd, shortEnd]] = ends.sort((a, b) => a[0] - b[0]);
  const length = longEnd - long;
  const rise = Math.abs(shortEnd - short);
  for (let i = 0; i <= length; i++) {
    const across =
      short + (i === 0 ? 0 : Math.sign(shortEnd - short) * Math.floor((2 * i * rise + length) / (2 * length)));
    if (isSteep) pen.plot(across, long + i, element);
    else pen.plot(long + i, across, element);
  }
}

function drawRectangle(pen: Pen, { box: { left, top, right, bottom }, outline, inside }: Rectangle): void {
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      pen.plot(x, y, x === left || x === right || y === top || y === bottom ? outline : inside);
    }
  }
}

function drawLattice(pen: Pen, { box, stepX, stepY, element }: Lattice): void {
  for (let y = box.top; y <= box.bottom; y += stepY) {
    for (let x = box.left; x <= box.right; x += stepX) pen.plot(x, y, element);
  }
}

function drawEcho(pen: Pen, { dx, dy, sought, element, isBackward }: Echo): void {
  const { width, cells } = pen.state;
  for (let i = 0; i < cells.length; i++) {
    const at = isBackward ? cells.length - 1 - i : i;
    if (cells[at] === sought) pen.plot((at % width) + dx, Math.floor(at / width) + dy, element);
  }
}

function drawScatter(pen: Pen, { box, mix, seed, usesBytes, onlyOver }: Scatter): void {
  const generator = new Int32Array(FIRST_GAME_VAR);
  const ownSeed = seed === FRESH_SEED ? next32(pen.state.vars) : seed;
  if (usesBytes) seedBytes(generator, 0, ownSeed);
  else seedRandom(generator, ownSeed);
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) {
      pen.plot(x, y, pickFrom(mix, usesBytes ? nextByte(generator, 0) : below(generator, 256)), onlyOver);
    }
  }
}

function modulo(number: number, divisor: number): number {
  return ((number % divisor) + divisor) % divisor;
}
