// A cave's state, put into words for the command line and the routes.

import type { PlayerSummary, Summary } from "../../core/game.ts";
import { hashText, toHex } from "../../core/hash.ts";
import { MAX_SEATS } from "../../core/input.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { JIFFIES_PER_MS, jiffiesLeft } from "./clock.ts";
import { ELEMENTS, elementOf } from "./elements.ts";
import { quotaOf } from "./hatching.ts";
import { DIAMONDS, HATCHED, POSITION, SAVED_BY_SHIELD, SCORE, STATUS, Status } from "./variables.ts";

export function summarise(state: State): Summary {
  const { vars } = state;
  return {
    score: vars[SCORE],
    diamonds: vars[DIAMONDS],
    quota: quotaOf(state),
    clock: Math.floor(jiffiesLeft(state, state.tick) / JIFFIES_PER_MS),
    savedByShield: vars[SAVED_BY_SHIELD] !== 0,
    players: Array.from({ length: MAX_SEATS }, (_, seat) => summarisePlayer(state, seat)),
    grid: rowsOf(state, "tile"),
    hash: toHex(hashText(rowsOf(state, "canonical").join("\n"))),
  };
}

function summarisePlayer(state: State, seat: number): PlayerSummary {
  const at = state.vars[POSITION + seat];
  const place = { x: columnOf(state, at), y: rowOf(state, at) };
  const status = state.vars[STATUS + seat];
  const isHatching = status === Status.waiting && !state.vars[HATCHED];
  if (status === Status.alive || isHatching) return { ...place, state: "alive" };
  return { ...place, state: status === Status.out ? "out" : "down" };
}

export function rowsOf({ width, height, cells }: State, spelling: "tile" | "canonical"): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let at = y * width; at < (y + 1) * width; at++) row += ELEMENTS[elementOf(cells[at])][spelling];
    return row;
  });
}
