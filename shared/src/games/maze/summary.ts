// A maze's state, put into words for the command line and the routes.

import type { PlayerSummary, Summary } from "../../core/game.ts";
import { hashText, toHex } from "../../core/hash.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { TICK_MS } from "../../core/time.ts";
import { TILE_OF_CELL } from "./cells.ts";
import { ticksLeft } from "./clock.ts";
import * as Var from "./variables.ts";

export function summarise(state: State): Summary {
  const { vars } = state;
  const ticks = ticksLeft(state, state.tick);
  const grid = rowsOf(state);
  return {
    score: vars[Var.SCORE],
    diamonds: vars[Var.COINS],
    quota: vars[Var.QUOTA],
    clock: ticks === undefined ? null : Math.round(ticks * TICK_MS),
    savedByShield: vars[Var.SAVED_BY_SHIELD] !== 0,
    players: Array.from({ length: Var.MAZE_SEATS }, (_, seat) => summarisePlayer(state, seat)),
    grid,
    hash: toHex(hashText(grid.join("\n"))),
  };
}

function summarisePlayer(state: State, seat: number): PlayerSummary {
  const at = state.vars[Var.POSITION + seat];
  const isAlive = state.vars[Var.STATUS + seat] === Var.Status.alive;
  return { x: columnOf(state, at), y: rowOf(state, at), state: isAlive ? "alive" : "down" };
}

/** A player hides a ghost, and a ghost a coin. */
function rowsOf({ width, height, cells, vars }: State): string[] {
  const tiles = Array.from(cells, (cell) => TILE_OF_CELL[cell]);
  for (let ghost = 0; ghost < vars[Var.GHOST_COUNT]; ghost++) {
    if (vars[Var.GHOST_EATEN_TICK + ghost]) continue;
    tiles[vars[Var.GHOST_POSITION + ghost]] = vars[Var.GHOST_IS_HUNTER + ghost] ? "H" : "G";
  }
  for (let seat = 0; seat < Var.MAZE_SEATS; seat++) {
    if (vars[Var.STATUS + seat] === Var.Status.alive) tiles[vars[Var.POSITION + seat]] = "P";
  }
  return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).join(""));
}
