// All that stands still is painted once, in square patches, and a frame only copies those.

import type { State } from "#shared/core/state.ts";
import { COIN, WALL } from "#shared/games/maze/cells.ts";
import { type Box, contains, placeOfCell, wholeOf } from "../../geometry.ts";
import { Painter } from "../../painter.ts";
import { SpriteSheet } from "../../sprite.ts";
import { blank } from "../../surface.ts";
import { paletteOf } from "./palettes.ts";
import { forEachCell, paintPatch, paintPath, type Trimmings, trimmingsOf } from "./patch.ts";

const PATCH_PX = 384;
/** However small the cells, so that no one patch takes long to paint. */
const MAX_PATCH_SIDE = 48;
/** Besides those on show. */
const SPARE_PATCHES = 16;

interface Patch {
  readonly painter: Painter;
  /** Whether each of its paths is painted with a coin. One that was only predicted to be eaten may come back. */
  readonly coins: Map<number, boolean>;
}

/** One maze at one size. */
export class Board {
  readonly sheet: SpriteSheet;
  private readonly trimmings: Trimmings;
  private readonly side: number;
  /** The one that has gone longest without being shown comes first. */
  private readonly patches = new Map<string, Patch>();
  private shownCount = 0;

  constructor(
    private state: State,
    cellPx: number,
  ) {
    this.sheet = new SpriteSheet(cellPx);
    this.trimmings = trimmingsOf(paletteOf(state));
    this.side = Math.min(MAX_PATCH_SIDE, Math.ceil(PATCH_PX / cellPx));
  }

  /** Goes on with another state, such as another moment of a replay, if that is of the same maze. Says whether it is. */
  takeUp(state: State): boolean {
    const { width, cells } = this.state;
    if (state === this.state) return true;
    if (state.width !== width || state.cells.length !== cells.length) return false;
    if (paletteOf(state) !== paletteOf(this.state)) return false;
    if (state.cells.some((cell, at) => (cell === WALL) !== (cells[at] === WALL))) return false;
    this.state = state;
    return true;
  }

  /** Patches past an `allowance` of newly painted cells are left blank until a later frame. */
  draw(painter: Painter, allowance = Infinity): void {
    const { side, patches } = this;
    let cellsLeft = allowance;
    const { visible } = painter;
    const [x, y] = [Math.floor(visible.x / side), Math.floor(visible.y / side)];
    const width = Math.ceil((visible.x + visible.width) / side) - x;
    const height = Math.ceil((visible.y + visible.height) / side) - y;
    forEachCell({ x, y, width, height }, (place) => {
      const cells = { x: place.x * side, y: place.y * side, width: side, height: side };
      const key = `${place.x} ${place.y}`;
      const corner = painter.boxOf(cells);
      if (!patches.has(key) && cellsLeft <= 0) {
        painter.context.clearRect(corner.x, corner.y, side * corner.width, side * corner.height);
        return;
      }
      if (!patches.has(key)) cellsLeft -= side * side;
      const patch = patches.get(key) ?? this.paint(cells);
      patches.delete(key);
      patches.set(key, patch);
      this.shownCount++;
      this.followCoins(patch);
      painter.context.drawImage(patch.painter.context.canvas, corner.x, corner.y);
    });
  }

  endFrame(): void {
    this.keepOnly(this.shownCount + SPARE_PATCHES);
    this.shownCount = 0;
  }

  release(): void {
    this.keepOnly(0);
    this.sheet.release();
  }

  private paint(cells: Box): Patch {
    const { state, sheet } = this;
    const { cellPx } = sheet;
    const pane = { x: 0, y: 0, width: cells.width * cellPx, height: cells.height * cellPx };
    const framing = { pane, cellPx, leftPx: -cells.x * cellPx, topPx: -cells.y * cellPx };
    const painter = new Painter(blank(pane.width, pane.height), framing, sheet);
    paintPatch(painter, state, cells, this.trimmings);
    const coins = new Map<number, boolean>();
    forEachCell(cells, (place) => {
      const at = place.y * state.width + place.x;
      if (contains(wholeOf(state), place) && state.cells[at] !== WALL) coins.set(at, state.cells[at] === COIN);
    });
    return { painter, coins };
  }

  private followCoins({ painter, coins }: Patch): void {
    const { state } = this;
    coins.forEach((isPainted, at) => {
      if (isPainted === (state.cells[at] === COIN)) return;
      coins.set(at, !isPainted);
      paintPath(painter, state, placeOfCell(state, at));
    });
  }

  private keepOnly(count: number): void {
    for (const [key, { painter }] of this.patches) {
      if (this.patches.size <= count) return;
      painter.context.canvas.width = 0;
      this.patches.delete(key);
    }
  }
}
