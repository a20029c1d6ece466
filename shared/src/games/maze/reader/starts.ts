// Where the players start.

import type { Problems } from "../../../core/level.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import { type Floor, isCoin, PATH } from "../cells.ts";
import { distancesFrom, UNREACHED } from "../distances.ts";
import { MAZE_SEATS } from "../variables.ts";
import { byNearnessToCentre, CLEARANCE } from "./ghost-starts.ts";
import { cellsWith, GHOST_TILES, START_TILES } from "./tiles.ts";

/** Every `P` in reading order, then the digits. Empty if there is nowhere to stand. */
export function readStarts(map: TileMap, floor: Floor, { errors, warnings }: Problems): number[] {
  const drawn = [...START_TILES].flatMap((tile) => cellsWith(map, tile));
  if (drawn.length > MAZE_SEATS) {
    const message = `a maze has ${MAZE_SEATS} players at most, so this start is an empty path`;
    warnings.push({ message, ...map.placeOf(drawn[MAZE_SEATS]) });
  }
  if (drawn.length > 0) return drawn.slice(0, MAZE_SEATS);

  const at = spareStart(map, floor);
  const advice = `a start is ${map.spell("P")}`;
  if (at === undefined) {
    errors.push({ message: `the maze has no start; ${advice}`, ...map.placeOf(0) });
    return [];
  }
  warnings.push({ message: `the maze has no start, so the players start here; ${advice}`, ...map.placeOf(at) });
  return [at];
}

/** Among the coins, on an empty path if there is one, and as far as can be from where the ghosts are. */
function spareStart(map: TileMap, floor: Floor): number | undefined {
  const { cells } = floor;
  const coins = [...cells.keys()].filter((at) => isCoin(cells[at]));
  // A stray coin is more likely to be the first or the last than the one in the middle.
  const reach = distancesFrom(floor, coins.slice(coins.length >> 1, (coins.length >> 1) + 1));
  const ghosts = cellsWith(map, GHOST_TILES);
  const room = [...cells.keys()].filter((at) => reach[at] !== UNREACHED && !GHOST_TILES.includes(map.tiles[at]));
  const danger = distancesFrom(floor, ghosts.length > 0 ? ghosts : byNearnessToCentre(floor, room).slice(0, 1));
  const merit = (at: number): number => danger[at] + (cells[at] === PATH && danger[at] >= CLEARANCE ? UNREACHED : 0);
  return room.sort((a, b) => merit(b) - merit(a)).at(0);
}
