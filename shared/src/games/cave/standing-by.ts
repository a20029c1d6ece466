import type { State } from "../../core/state.ts";
import { has, Trait } from "./elements.ts";
import { above, under } from "./grid.ts";
import { POSITION, STATUS, Status } from "./variables.ts";

/** The digger is not in the cave, or holds a plate down or a rock up. */
export function isStandingBy(state: State, seat: number): boolean {
  const { cells, vars } = state;
  const at = vars[POSITION + seat];
  if (vars[STATUS + seat] !== Status.alive) return true;
  return has(cells[under(state, at)], Trait.plate) || has(cells[above(state, at)], Trait.pushable);
}
