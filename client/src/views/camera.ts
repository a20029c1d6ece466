import { type Box, clamp, type Point, type Size } from "./geometry.ts";
import type { Viewport } from "./surface.ts";

/** What a picture is for: a player, a spectator, a lobby, the back of a page, or a figure in its text. */
export type Purpose = "playing" | "watching" | "preview" | "backdrop" | "illustration";

/** Such a picture has no names, arrows, warnings or shakes. */
export function isDecoration(purpose: Purpose): boolean {
  return purpose === "backdrop" || purpose === "illustration";
}

/** A part of the canvas and where the grid lies in it, in whole device pixels so that every cell is crisp. */
export interface Framing {
  readonly pane: Box;
  readonly cellPx: number;
  readonly leftPx: number;
  readonly topPx: number;
}

// A cell's size in CSS pixels.
const MAX_CELL = 80;
const SCROLLING_CELL = 30;
const BACKDROP_CELL = 44;
/** The least that is fit to play on. Two players at one screen get it, to stay in one picture for longest. */
const SHARED_CELL = 24;
/** A level that would need smaller cells to fit is scrolled. */
const LEAST_FITTED_CELL = { playing: 26, watching: 14, preview: 0 } as const;

/** The shorter side of a large laptop's picture, in CSS pixels. */
const LAPTOP_SIDE = 900;
/** While scrolling, about this many cells show along the window's shorter side. */
const CELLS_ACROSS = 15;

/** For a game that is played by overview: its own sizes of a cell, in place of those above. */
export interface Overview {
  readonly leastCell: number;
  readonly scrollingCell: number;
}

export function cellSize(
  viewport: Viewport,
  level: Size,
  purpose: Purpose,
  isShared: boolean,
  overview?: Overview,
): number {
  const { width, height, pixelRatio } = viewport;
  if (purpose === "backdrop") {
    return Math.ceil(Math.max(width / level.width, height / level.height, BACKDROP_CELL * pixelRatio));
  }
  const fitting = Math.max(1, Math.floor(Math.min(width / level.width, height / level.height)));
  if (purpose === "illustration") return fitting;
  const fitted = Math.min(fitting, grownPx(viewport, MAX_CELL));
  if (overview && purpose !== "preview") {
    return fitting >= overview.leastCell * pixelRatio ? fitted : Math.floor(overview.scrollingCell * pixelRatio);
  }
  if (isShared && purpose === "playing") return Math.max(fitted, Math.ceil(SHARED_CELL * pixelRatio));
  if (fitting >= LEAST_FITTED_CELL[purpose] * pixelRatio) return fitted;
  return Math.floor(
    clamp(Math.min(width, height) / CELLS_ACROSS, SCROLLING_CELL * pixelRatio, grownPx(viewport, MAX_CELL)),
  );
}

/** CSS pixels as device pixels, and more in a picture that is larger than a laptop's, as the page's text grows. */
export function grownPx({ width, height, pixelRatio }: Viewport, cssPx: number): number {
  return Math.floor(cssPx * Math.max(pixelRatio, Math.min(width, height) / LAPTOP_SIDE));
}

/** How a camera trails its focus. */
export interface Pursuit {
  readonly lagMs: number;
  /** It is never further behind than this. */
  readonly leashCells: number;
}

/** Shows the whole level if it fits, and otherwise follows a point without passing the edges. */
export class Camera {
  private centre: Point | undefined;
  private framedAtMs = 0;

  /** `level` and `focus` are in cells. */
  frame(pane: Box, cellPx: number, level: Box, focus: Point, { lagMs, leashCells }: Pursuit, nowMs: number): Framing {
    const { x, y } = this.centre ?? focus;
    const slack = Math.exp(Math.min(0, this.framedAtMs - nowMs) / lagMs);
    const trail = (from: number, to: number): number => to + clamp((from - to) * slack, -leashCells, leashCells);
    this.centre = { x: trail(x, focus.x), y: trail(y, focus.y) };
    this.framedAtMs = nowMs;

    const offset = (windowPx: number, first: number, count: number, centre: number): number =>
      edgeOffset(windowPx, count * cellPx, (centre - first + 0.5) * cellPx) - first * cellPx;
    return {
      pane,
      cellPx,
      leftPx: pane.x + offset(pane.width, level.x, level.width, this.centre.x),
      topPx: pane.y + offset(pane.height, level.y, level.height, this.centre.y),
    };
  }
}

function edgeOffset(windowPx: number, levelPx: number, focusPx: number): number {
  if (levelPx <= windowPx) return Math.round((windowPx - levelPx) / 2);
  return Math.round(clamp(windowPx / 2 - focusPx, windowPx - levelPx, 0));
}
