// A cave's state, put into words for the command line and the routes.

import type { PlayerSummary, Summary } from "../../core/game.ts";
import { hashText, toHex } from "../../core/hash.ts";
import { MAX_SEATS } from "../../core/input.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { ELEMENTS, elementOf } from "./elements.ts";
import { DIAMONDS, POSITION, QUOTA, SCORE, STATUS, Status } from "./variables.ts";

export function summarise(state: State): Summary {
  const { vars } = state;
  return {
    score: vars[SCORE],
    diamonds: vars[DIAMONDS],
    quota: vars[QUOTA],
    players: Array.from({ length: MAX_SEATS }, (_, seat) => summarisePlayer(state, seat)),
    grid: rowsOf(state, "tile"),
    hash: toHex(hashText(rowsOf(state, "canonical").join("\n"))),
  };
}

function summarisePlayer(state: State, seat: number): PlayerSummary {
  const at = state.vars[POSITION + seat];
  const place = { x: columnOf(state, at), y: rowOf(state, at) };
  const status = state.vars[STATUS + seat];
  if (status === Status.alive) return { ...place, state: "alive" };
  return { ...place, state: status === Status.out ? "out" : "down" };
}

function rowsOf({ width, height, cells }: State, spelling: "tile" | "canonical"): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => ELEMENTS[elementOf(cell)][spelling]).join(""),
  );
}
