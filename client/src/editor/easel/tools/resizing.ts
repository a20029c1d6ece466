import { isOnBorder } from "#shared/core/tile-map.ts";
import type { Point, Size } from "../../../views/geometry.ts";
import type { Grid } from "../../draft/grid.ts";
import { GROUND, WALL } from "./painting.ts";

/**
 * The border moves with the edge, and what is within it is cut or made longer. `anchor` is the part that
 * stays: from 0 for the left or the top, to 1 for the right or the bottom.
 */
export function resized(grid: Grid, size: Size, anchor: Point): Grid {
  const { width, height } = size;
  const columns = originsOf(grid.width, width, anchor.x);
  const rows = originsOf(grid.height, height, anchor.y);
  const tiles = new Uint16Array(width * height).map((_, at) => {
    const [x, y] = [columns[at % width], rows[Math.floor(at / width)]];
    if (x !== undefined && y !== undefined) return grid.tiles[y * grid.width + x];
    return isOnBorder(size, at) ? WALL : GROUND;
  });
  return { width, height, tiles };
}

/** For each new row or column, the old one that it shows. */
function originsOf(oldLength: number, length: number, anchor: number): (number | undefined)[] {
  const shift = Math.trunc((length - oldLength) * anchor);
  return Array.from({ length }, (_, index) => {
    if (index === 0) return 0;
    if (index === length - 1) return oldLength - 1;
    return index - shift >= 1 && index - shift < oldLength - 1 ? index - shift : undefined;
  });
}
