// Where the ghosts start, and which of them hunt.

import type { LevelSource } from "../../../core/level-reader.ts";
import type { Settings } from "../../../core/settings.ts";
import { columnOf, rowOf } from "../../../core/state.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import type { Floor } from "../cells.ts";
import { distancesFrom, UNREACHED } from "../distances.ts";
import type { GhostStart } from "../level.ts";
import { MAX_GHOSTS } from "../variables.ts";
import { cellsWith, GHOST_TILES, HUNTER_TILES } from "./tiles.ts";

const USUAL_GHOSTS = 4;
/** Where the level leaves it to us, ghosts and players start at least this many moves apart, if there is room. */
export const CLEARANCE = 4;

interface GhostCounts {
  readonly ghosts?: number;
  readonly hunters?: number;
}

export function readGhostCounts(settings: Settings): GhostCounts {
  return { ghosts: settings.integer("ghosts", 0, MAX_GHOSTS), hunters: settings.integer("hunters", 0, MAX_GHOSTS) };
}

export function readGhosts(
  map: TileMap,
  floor: Floor,
  starts: readonly number[],
  asked: GhostCounts,
  { settings, errors, warnings }: LevelSource,
): GhostStart[] {
  const drawn = cellsWith(map, GHOST_TILES);
  if (drawn.length > MAX_GHOSTS) {
    errors.push({ message: `too many ghosts: the limit is ${MAX_GHOSTS}`, ...map.placeOf(drawn[MAX_GHOSTS]) });
  }
  if (drawn.length > 0 && drawn.length !== (asked.ghosts ?? drawn.length)) {
    const message = `"ghosts" is ignored, since the map places its own: ${drawn.length}`;
    warnings.push({ message, ...settings.placeOf("ghosts") });
  }
  const cells = drawn.length > 0 ? drawn : nearCentre(floor, starts, asked.ghosts ?? USUAL_GHOSTS);
  if ((asked.hunters ?? 0) > cells.length) {
    const message = `there cannot be more hunters than ghosts, of which the maze has ${cells.length}`;
    errors.push({ message, ...settings.placeOf("hunters") });
  }
  const isDrawnHunter = (at: number): boolean => HUNTER_TILES.includes(map.tiles[at]);
  const drawnHunters = cells.filter(isDrawnHunter).length;
  // `chase` would mean nothing without a hunter.
  const hunters = asked.hunters ?? (drawnHunters === 0 && settings.placeOf("chase") ? cells.length : 0);
  let toPromote = hunters - drawnHunters;
  return cells.map((at) => ({ at, isHunter: isDrawnHunter(at) || toPromote-- > 0 }));
}

export function byNearnessToCentre(floor: Floor, cells: readonly number[]): number[] {
  const offCentre = (at: number): number =>
    (2 * columnOf(floor, at) + 1 - floor.width) ** 2 + (2 * rowOf(floor, at) + 1 - floor.height) ** 2;
  return cells.toSorted((a, b) => offCentre(a) - offCentre(b));
}

/** In a cramped maze, ghosts share the cells that are furthest from the players. */
function nearCentre(floor: Floor, starts: readonly number[], count: number): number[] {
  const distances = distancesFrom(floor, starts);
  const reached = [...distances.keys()].filter((at) => distances[at] !== UNREACHED);
  const clearance = reached.reduce((most, at) => Math.max(most, Math.min(distances[at], CLEARANCE)), 1);
  const room = byNearnessToCentre(
    floor,
    reached.filter((at) => distances[at] >= clearance),
  );
  return room.length === 0 ? [] : Array.from({ length: count }, (_, ghost) => room[ghost % room.length]);
}
