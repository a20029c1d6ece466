// Cutting a part out of a map, turning it over, and putting it back.

import { isOnBorder } from "#shared/core/tile-map.ts";
import type { Box, Point } from "../../../views/geometry.ts";
import { codeOf, type Grid } from "../../draft/grid.ts";
import { GROUND, WALL } from "./painting.ts";
import { boxCells } from "./shapes.ts";

export type Axis = "across" | "down";

/** Pairs of creatures that face opposite ways. */
const OPPOSITES: Readonly<Record<Axis, readonly number[]>> = {
  across: [..."<>()"].map(codeOf),
  down: [..."^vnu"].map(codeOf),
};

export function pieceOf(grid: Grid, box: Box): Grid {
  return { width: box.width, height: box.height, tiles: Uint16Array.from(boxCells(grid, box), (at) => grid.tiles[at]) };
}

/** It leaves plain ground, and the border closed. */
export function cleared(grid: Grid, box: Box): Grid {
  const tiles = grid.tiles.slice();
  for (const at of boxCells(grid, box)) tiles[at] = isOnBorder(grid, at) ? WALL : GROUND;
  return { ...grid, tiles };
}

/** The piece must fit there. */
export function withPiece(grid: Grid, piece: Grid, { x, y }: Point): Grid {
  const tiles = grid.tiles.slice();
  for (let row = 0; row < piece.height; row++) {
    tiles.set(piece.tiles.subarray(row * piece.width, (row + 1) * piece.width), (y + row) * grid.width + x);
  }
  return { ...grid, tiles };
}

export function mirrored(piece: Grid, axis: Axis): Grid {
  const { width, height } = piece;
  const opposites = OPPOSITES[axis];
  const tiles = piece.tiles.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const tile = piece.tiles[axis === "across" ? y * width + width - 1 - x : (height - 1 - y) * width + x];
    return opposites.includes(tile) ? opposites[opposites.indexOf(tile) ^ 1] : tile;
  });
  return { width, height, tiles };
}
