import type { Viewport } from "./surface.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the grid lies on the canvas, in whole device pixels so that every cell is crisp. */
export interface Framing {
  readonly cellPx: number;
  readonly leftPx: number;
  readonly topPx: number;
}

// A cell's size in CSS pixels. A level that would need smaller cells to fit is scrolled.
const MAX_CELL = 80;
const MIN_CELL = { playing: 30, watching: 14, preview: 2, backdrop: 30, illustration: 2 } as const;
export type Purpose = keyof typeof MIN_CELL;

/** While scrolling, about this many cells show along the window's shorter side. */
const CELLS_ACROSS = 15;
const FOLLOW_LAG_MS = 110;

/** Shows the whole level if it fits, and otherwise follows a point without passing the edges. */
export class Camera {
  private centre: Point | undefined;
  private framedAtMs = 0;

  /** `focus` is a cell. */
  frame(viewport: Viewport, level: Size, focus: Point, purpose: Purpose, nowMs: number): Framing {
    const { x, y } = this.centre ?? focus;
    const pull = 1 - Math.exp((this.framedAtMs - nowMs) / FOLLOW_LAG_MS);
    this.centre = { x: x + (focus.x - x) * pull, y: y + (focus.y - y) * pull };
    this.framedAtMs = nowMs;

    const cellPx = cellSize(viewport, level, MIN_CELL[purpose]);
    return {
      cellPx,
      leftPx: edgeOffset(viewport.width, level.width * cellPx, (this.centre.x + 0.5) * cellPx),
      topPx: edgeOffset(viewport.height, level.height * cellPx, (this.centre.y + 0.5) * cellPx),
    };
  }
}

function cellSize({ width, height, pixelRatio }: Viewport, level: Size, minCell: number): number {
  const fitting = Math.min(width / level.width, height / level.height);
  const scrolling = Math.max(MIN_CELL.playing * pixelRatio, Math.min(width, height) / CELLS_ACROSS);
  return Math.max(
    1,
    Math.floor(Math.min(fitting >= minCell * pixelRatio ? fitting : scrolling, MAX_CELL * pixelRatio)),
  );
}

function edgeOffset(windowPx: number, levelPx: number, focusPx: number): number {
  if (levelPx <= windowPx) return Math.round((windowPx - levelPx) / 2);
  return Math.round(Math.min(0, Math.max(windowPx - levelPx, windowPx / 2 - focusPx)));
}
