// The lie of the land between the landmarks.

import type { Lots } from "./lots.ts";
import { PLOT, type Recipe } from "./recipe.ts";
import { type Sketch, Tile } from "./sketch.ts";

type Layout = (sketch: Sketch, recipe: Recipe, lots: Lots) => void;

export const LAYOUTS = { halls, strata, fangs, tunnels } satisfies Record<string, Layout>;
export type LayoutName = keyof typeof LAYOUTS;

/** Rounds the corners, and lets the bedrock swell in from the roof and the floor. */
export function roughenBorder(sketch: Sketch, lots: Lots): void {
  const { width, height } = sketch;
  for (const [y, inward] of [
    [1, 1],
    [height - 2, -1],
  ]) {
    for (let x = 1; x < width; x += lots.between(12, 22)) mound(sketch, x, y, inward, lots.between(2, 3));
    mound(sketch, width - 2, y, inward, 2);
  }
}

/** Brick rooms, with a doorway in every wall. */
function halls(sketch: Sketch, { columns, rows }: Recipe, lots: Lots): void {
  const wall = (length: number, claim: (along: number, tile: string) => void): void => {
    if (lots.oneIn(4)) return;
    const doorway = lots.between(2, length - 4);
    for (let along = 0; along <= length; along++) {
      claim(along, along >= doorway && along < doorway + 3 ? Tile.dirt : Tile.brick);
    }
  };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [left, top] = [column * PLOT.width, row * PLOT.height];
      if (column > 0) wall(PLOT.height, (along, tile) => sketch.claim(left, top + along, tile));
      if (row > 0) wall(PLOT.width, (along, tile) => sketch.claim(left + along, top, tile));
    }
  }
}

/** Floors of bedrock, each with a way down in every second plot. */
function strata(sketch: Sketch, { rows }: Recipe, lots: Lots): void {
  for (let row = 1; row < rows; row++) {
    const y = row * PLOT.height;
    for (let x = lots.between(-8, 0); x < sketch.width; ) {
      const length = lots.between(9, 15);
      for (let along = 0; along < length; along++) sketch.claim(x + along, y, Tile.steel);
      for (const side of [-1, 1]) mound(sketch, x + lots.between(3, length - 4), y + side, side, 2);
      sketch.stamp(x + length, y - 1, ["....", "....", "...."]);
      x += length + 4;
    }
  }
}

/** Stalactites and stalagmites by turns, which the way winds around. */
function fangs(sketch: Sketch, { columns }: Recipe, lots: Lots): void {
  let down = lots.pick([1, -1]);
  for (let column = 1; column < columns; column++, down = -down) {
    const [x, root] = [column * PLOT.width, down > 0 ? 1 : sketch.height - 2];
    const length = (sketch.height >> 1) + lots.between(-1, 2);
    for (let along = 0; along < length; along++) {
      const girth = Math.floor((length - along) / 6);
      for (let dx = -girth; dx <= girth; dx++) sketch.claim(x + dx, root + down * along, Tile.steel);
    }
  }
}

/** Old workings: level tunnels, and shafts that cross them. */
function tunnels(sketch: Sketch, { columns, rows }: Recipe, lots: Lots): void {
  for (let row = 1; row < rows; row++) {
    const end = sketch.width - lots.between(3, 8);
    for (let x = lots.between(3, 8); x < end; x++) sketch.claim(x, row * PLOT.height, Tile.empty);
    for (let column = 1; column < columns; column++) {
      const [up, down] = [lots.between(0, 5), lots.between(0, 5)];
      for (let dy = -up; dy <= down; dy++) sketch.claim(column * PLOT.width, row * PLOT.height + dy, Tile.empty);
    }
  }
}

/** A heap of bedrock that grows from a row, as far as the ground is free. */
function mound(sketch: Sketch, middle: number, base: number, upward: number, height: number): void {
  for (let dx = 1 - 2 * height; dx < 2 * height; dx++) {
    const reach = height - ((Math.abs(dx) + 1) >> 1);
    for (let dy = 0; dy < reach; dy++) {
      if (sketch.at(middle + dx, base + upward * (dy - 1)) !== Tile.steel) break;
      sketch.claim(middle + dx, base + upward * dy, Tile.steel);
    }
  }
}
