// What is wrong with a maze that has been read.

import { DIRECTIONS, DX, DY } from "../../../core/direction.ts";
import type { Problem } from "../../../core/level.ts";
import { columnOf, rowOf } from "../../../core/state.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import { isCoin, isOpen, WALL } from "../cells.ts";
import { distancesFrom, UNREACHED } from "../distances.ts";
import type { MazeLevel } from "../level.ts";
import { cellsWith, TUNNEL_TILE } from "./tiles.ts";

/** The smallest team must be able to eat every coin. */
export function errorsOf(level: MazeLevel, map: TileMap): Problem[] {
  const { cells, starts, players } = level;
  if (level.quota === 0) return [{ message: `the maze has no coins; a coin is ${map.spell(".")}`, ...map.placeOf(0) }];
  const distances = distancesFrom(level, starts.slice(0, players.min));
  const lost = [...cells.keys()].filter((at) => isCoin(cells[at]) && distances[at] === UNREACHED);
  if (lost.length === 0) return [];
  const others = lost.length > 1 ? `, nor can ${lost.length - 1} more` : "";
  const isOthersCoin = distancesFrom(level, starts)[lost[0]] !== UNREACHED;
  const advice = isOthersCoin
    ? `by a team of ${players.min}${others}; raise "players", or`
    : `from the start${others};`;
  return [{ message: `this coin cannot be reached ${advice} open a way to it`, ...map.placeOf(lost[0]) }];
}

export function warningsOf(level: MazeLevel, map: TileMap): Problem[] {
  const distances = distancesFrom(level, level.starts);
  const blind = [...level.cells.keys()].find((at) => distances[at] !== UNREACHED && isBlindOpening(level, at));
  const inland = cellsWith(map, TUNNEL_TILE).find((at) => waysOffEdge(level, at).length === 0);
  const walledIn = level.ghosts.find(({ at }) => distances[at] === UNREACHED)?.at;
  const warning = (at: number | undefined, message: string): Problem[] =>
    at === undefined ? [] : [{ message, ...map.placeOf(at) }];
  return [
    ...warning(blind, "this opening in the border is a dead end; a tunnel needs another in the opposite border"),
    ...warning(inland, "a tunnel belongs in the border; here it is an empty path"),
    ...warning(walledIn, "this ghost is walled off from the players, so it can never be eaten"),
  ];
}

function isBlindOpening(level: MazeLevel, at: number): boolean {
  return level.cells[at] !== WALL && waysOffEdge(level, at).some((direction) => !isOpen(level, at, direction));
}

function waysOffEdge(level: MazeLevel, at: number): number[] {
  return DIRECTIONS.filter((direction) => {
    const [x, y] = [columnOf(level, at) + DX[direction], rowOf(level, at) + DY[direction]];
    return x < 0 || y < 0 || x === level.width || y === level.height;
  });
}
