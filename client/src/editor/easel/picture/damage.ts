import { type Box, grown, type Point } from "../../../views/geometry.ts";
import type { Grid } from "../../draft/grid.ts";

/** All that a picture shows. */
export interface Scene {
  readonly grid: Grid;
  readonly cursor: Point | undefined;
  /** Everything else that it depends on. If any of these differs, all of it is drawn again. */
  readonly rest: readonly unknown[];
}

/** The cursor spills over its cell, and a wall's edges depend on its neighbours. */
const SPILL_CELLS = 1;

/** The cells that must be drawn again, among those in view. */
export function damageBetween(before: Scene | undefined, now: Scene, visible: Box): Box | "all" | "none" {
  if (!before || now.rest.some((each, index) => each !== before.rest[index])) return "all";
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  const add = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  if (before.cursor !== now.cursor)
    for (const cursor of [before.cursor, now.cursor]) if (cursor) add(cursor.x, cursor.y);
  const [{ tiles, width }, old] = [now.grid, before.grid.tiles];
  for (let y = visible.y; y < visible.y + visible.height && tiles !== old; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++)
      if (tiles[y * width + x] !== old[y * width + x]) add(x, y);
  }
  return right < 0
    ? "none"
    : grown({ x: left, y: top, width: right - left + 1, height: bottom - top + 1 }, SPILL_CELLS);
}

/** Where they do not overlap, it has a side of 0 or less. */
export function intersectionOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
