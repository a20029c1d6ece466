import type { State } from "../../core/state.ts";
import { BLAST_1, DIGGER, elementOf, has, otherForm, Trait } from "./elements.ts";
import { offset, write } from "./grid.ts";

/** A digger's explosion: it fills the cell and its eight neighbours, marked or not, but spares teammates. */
export function explode(state: State, centre: number): void {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const at = offset(state, centre, dx, dy);
      const element = elementOf(state.cells[at]);
      const isTeammate = element === DIGGER && at !== centre;
      if (!isTeammate && !has(element, Trait.blastproof)) write(state, at, BLAST_1);
    }
  }
}

export function blastTurn(state: State, at: number): void {
  write(state, at, otherForm(state.cells[at]));
}
