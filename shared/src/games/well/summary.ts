// A well's state, put into words for the command line and the routes.

import type { PlayerSummary, Summary } from "../../core/game.ts";
import { hashText, toHex } from "../../core/hash.ts";
import { hasShield } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { cellsOfPiece } from "./falling.ts";
import { outcomeOf, rowsDone, ticksLeft } from "./goal.ts";
import { isSeated, laneColumn } from "./seats.ts";
import { cellAt, EMPTY, RUBBLE, WELL_HEIGHT } from "./stack.ts";
import { Tile } from "./tiles.ts";
import { PRESENCE, QUOTA, SAVED_BY_SHIELD, SCORE, WELL_SEATS, WIDTH } from "./variables.ts";

export function summarise(state: State): Summary {
  const { vars } = state;
  const ticks = ticksLeft(state, state.tick);
  const grid = gridOf(state);
  return {
    score: vars[SCORE],
    diamonds: rowsDone(state),
    quota: vars[QUOTA],
    clock: ticks === undefined ? null : Math.floor((ticks * 1000) / TICKS_PER_SECOND),
    savedByShield: vars[SAVED_BY_SHIELD] !== 0,
    players: Array.from({ length: WELL_SEATS }, (_, seat) => summarisePlayer(state, seat)),
    grid,
    hash: toHex(hashText(grid.join("\n"))),
  };
}

/** A player is at the first `P` of their piece in the grid, or without one at the top of their lane. */
function summarisePlayer(state: State, seat: number): PlayerSummary {
  if (!isSeated(state, seat)) return { x: 0, y: 0, state: "down" };
  const cells = cellsOfPiece(state, seat).sort((a, b) => a.y - b.y || a.x - b.x);
  const { x, y } = cells[0] ?? { x: laneColumn(state, seat, 1), y: 0 };
  const isLost = outcomeOf(state) === "dead" && !hasShield(state.vars[PRESENCE + seat]);
  return { x: x + Tile.wall.length, y, state: isLost ? "down" : "alive" };
}

/** The well in use, between its walls and above its floor. */
function gridOf(state: State): string[] {
  const width = state.vars[WIDTH];
  const rows = Array.from({ length: WELL_HEIGHT }, (_, y) =>
    Array.from(state.cells.subarray(cellAt(0, y), cellAt(width, y)), tileOf),
  );
  for (let seat = 0; seat < WELL_SEATS; seat++) {
    for (const { x, y } of cellsOfPiece(state, seat)) rows[y][x] = Tile.falling;
  }
  return [...rows.map((row) => row.join("")), Tile.wall.repeat(width)].map((row) => Tile.wall + row + Tile.wall);
}

function tileOf(cell: number): string {
  if (cell === EMPTY) return Tile.empty;
  return cell === RUBBLE ? Tile.rubble : Tile.block;
}
