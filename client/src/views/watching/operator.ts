// Works a spectator's camera: how close it is, and whether it pans or cuts.

import { Camera, cellSize, type Framing, grownPx, type Overview, type Pursuit } from "../camera.ts";
import type { Rig } from "../game-view.ts";
import { type Box, clamp, type Point, type Size } from "../geometry.ts";
import type { Viewport } from "../surface.ts";
import type { Shot } from "./director.ts";

/** A number is the seat to follow. */
export type Angle = "whole" | "director" | number;

/** About how many cells show along the picture's shorter side, and the least step closer than the whole level. */
const LENSES = { director: { across: 18, closer: 1.2 }, player: { across: 12, closer: 1.5 } } as const;
/** A tiny frame does without the least cell, rather than show next to nothing. */
const FEWEST_ACROSS = 12;
// A cell's size in CSS pixels.
const LEAST_CELL = 22;
const MAX_CELL = 96;

const PURSUIT: Pursuit = { lagMs: 240, leashCells: Infinity };

/** What the operator is told, at each frame. */
export interface Brief {
  /** With none: the whole level if it can be made out, and else the director's. */
  readonly angle: Angle | undefined;
  readonly isCalm: boolean;
  /** The wall's time: the camera moves even while a replay stands still. */
  readonly nowMs: number;
  shotFor(sight: Size): Shot;
}

export class Operator implements Rig {
  /** As of the last frame. */
  angle: Angle = "whole";
  cellPx = 0;
  private camera = new Camera();
  private last: { readonly focus: Point; readonly take: string } | undefined;

  constructor(private readonly brief: () => Brief) {}

  get followedSeat(): number | undefined {
    const { angle } = this.brief();
    return typeof angle === "number" ? angle : undefined;
  }

  frame(viewport: Viewport, level: Box, placeOf: (seat: number) => Point, overview?: Overview): Framing {
    const { angle: wanted, isCalm, nowMs, shotFor } = this.brief();
    const { width, height } = viewport;
    const wholePx = cellSize(viewport, level, "preview", false);
    const fitsWell = cellSize(viewport, level, "watching", false, overview) === wholePx;
    const angle = wanted ?? (fitsWell ? "whole" : "director");
    const cellPx = angle === "whole" ? wholePx : closeCellPx(viewport, wholePx, angle);
    const sight = { width: width / cellPx, height: height / cellPx };
    const shot = angle === "whole" ? [] : angle === "director" ? shotFor(sight) : [angle];
    const focus = middleOf(shot.length > 0 ? shot.map(placeOf) : [level, farCornerOf(level)]);

    const take = shot.toSorted().join();
    const { last } = this;
    // A pan over more than a picture's breadth is a blur, and whoever wants calm wants no pans at all.
    const isFar =
      last && (Math.abs(focus.x - last.focus.x) > sight.width || Math.abs(focus.y - last.focus.y) > sight.height);
    if (isFar || cellPx !== this.cellPx || (isCalm && take !== last?.take)) this.camera = new Camera();
    this.angle = angle;
    this.cellPx = cellPx;
    this.last = { focus, take };
    return this.camera.frame({ x: 0, y: 0, width, height }, cellPx, level, focus, PURSUIT, nowMs);
  }
}

/** One size for as long as the angle lasts, since every sprite is painted again at a new one. */
function closeCellPx(viewport: Viewport, wholePx: number, angle: Angle): number {
  const { width, height, pixelRatio } = viewport;
  const { across, closer } = LENSES[angle === "director" ? angle : "player"];
  const shorterPx = Math.min(width, height);
  const leastPx = Math.min(LEAST_CELL * pixelRatio, shorterPx / FEWEST_ACROSS);
  const cellPx = Math.max(shorterPx / across, closer * Math.max(wholePx, leastPx));
  return Math.floor(clamp(cellPx, 1, grownPx(viewport, MAX_CELL)));
}

function farCornerOf({ x, y, width, height }: Box): Point {
  return { x: x + width - 1, y: y + height - 1 };
}

function middleOf(places: readonly Point[]): Point {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(places.map(({ x }) => x)), y: middle(places.map(({ y }) => y)) };
}
