// The most that a team could ever get out of a cave. It errs on the hopeful side, so that "too few"
// and "walled off" are certain.

import { DIRECTION_COUNT } from "../../core/direction.ts";
import type { State } from "../../core/state.ts";
import { countElements, countOf } from "./census.ts";
import { AMOEBA, BUTTERFLY, has, MAGIC_WALL, Trait, VOODOO } from "./elements.ts";
import { beginFlood, findNearest } from "./flood.ts";
import * as Var from "./variables.ts";

/** The most that its blast can leave. */
export const DIAMONDS_A_BUTTERFLY = 9;
/** No blast removes these, but diggers can. */
const YIELDING = Trait.heavy | Trait.door | Trait.key | Trait.lock;

export interface Reach {
  /** Those within reach now, and all that the cave could still make. May be Infinity. */
  readonly diamonds: number;
  readonly walledOffDiamonds: number;
  /** 1 for each cell that is within reach. */
  readonly isReached: Uint8Array;
  readonly hasExit: boolean;
  readonly hasOpenExit: boolean;
}

/** What diggers from `starts` could get to, if they blew up everything that can be. */
export function reachOf(state: State, starts: readonly number[]): Reach {
  const { cells, vars } = state;
  const hasVoodoo = cells.includes(VOODOO);
  // Blowing up an exit opens a way too, but that helps only if there is another.
  const hasSpareExit = countOf(state, Trait.exit) > 1;
  // A crushed voodoo takes even steel with it.
  const barriers = hasVoodoo && vars[Var.IS_VOODOO_CRUSHABLE] ? 0 : Trait.blastproof | (hasSpareExit ? 0 : Trait.exit);

  const isReached = new Uint8Array(cells.length);
  const visit = (_: State, at: number): boolean => {
    isReached[at] = 1;
    return false;
  };
  beginFlood(state);
  for (const start of starts) findNearest(state, start, (cell) => !has(cell, barriers) || has(cell, YIELDING), visit);
  const reached = { ...state, cells: cells.filter((_, at) => isReached[at]) };

  const allDiamonds = countOf(state, Trait.treasure);
  const diamonds = hasVoodoo && vars[Var.VOODOO_COLLECTS] ? allDiamonds : countOf(reached, Trait.treasure);
  const amoebaMay = (trait: number): boolean =>
    cells.includes(AMOEBA) && (has(vars[Var.ENCLOSED_ELEMENT], trait) || has(vars[Var.OVERGROWN_ELEMENT], trait));
  return {
    diamonds: diamonds + diamondsYetToCome(state),
    walledOffDiamonds: allDiamonds - diamonds,
    isReached,
    hasExit: countOf(reached, Trait.exit) > 0 || amoebaMay(Trait.exit),
    hasOpenExit: countOf(reached, Trait.openExit) > 0 || amoebaMay(Trait.openExit),
  };
}

function diamondsYetToCome(state: State): number {
  const { cells, vars } = state;
  if (cells.includes(AMOEBA)) return Number.POSITIVE_INFINITY;
  const canMill = cells.includes(MAGIC_WALL) && vars[Var.MAGIC_STATE] !== Var.MagicState.spent;
  const rocks = countOf(state, Trait.loose) - countOf(state, Trait.treasure);
  const butterflies = countElements(state, BUTTERFLY, DIRECTION_COUNT);
  return DIAMONDS_A_BUTTERFLY * butterflies + countOf(state, Trait.unsettled) + (canMill ? rocks : 0);
}
