import type { TileMap } from "../../../core/tile-map.ts";
import { type Floor, PATH, TILE_OF_CELL } from "../cells.ts";

export const START_TILES = "P234";
/** `E` and `C` are what a cave calls its wanderer and its chaser. */
export const GHOST_TILES = "GEHC";
export const HUNTER_TILES = "HC";
/** A path, for the edge of the map, where a blank is hard to see and easy to lose. */
export const TUNNEL_TILE = "T";

export const TILES = `${TILE_OF_CELL}o${START_TILES}${GHOST_TILES}${TUNNEL_TILE}`;
export const GRID_TILES = "# .PGO";

export function floorOf({ width, height, tiles }: TileMap): Floor {
  const cells = Uint16Array.from(tiles, (tile) => {
    const cell = TILE_OF_CELL.indexOf(tile.toUpperCase());
    return cell < 0 ? PATH : cell;
  });
  return { width, height, cells };
}

/** The cells that hold any of `wanted`, in reading order. */
export function cellsWith({ tiles }: TileMap, wanted: string): number[] {
  return [...tiles].flatMap((tile, at) => (wanted.includes(tile) ? [at] : []));
}
