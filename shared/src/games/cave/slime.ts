// Slime lets a resting rock or diamond seep through it now and then.

import { DOWN } from "../../core/direction.ts";
import type { Events } from "../../core/events.ts";
import { luck } from "../../core/random.ts";
import type { State } from "../../core/state.ts";
import { nextByte } from "./byte-generator.ts";
import { EMPTY, has, otherForm, Trait } from "./elements.ts";
import { CaveEvent } from "./events.ts";
import { above, under, write } from "./grid.ts";
import { BYTE_GENERATOR, IS_SLIME_PREDICTABLE, SLIME_CHANCE, SLIME_MASK } from "./variables.ts";

export function slimeTurn(state: State, events: Events, at: number): void {
  const { cells, vars } = state;
  // It draws whatever is around it, as the classic rules require.
  const isPermeable = vars[IS_SLIME_PREDICTABLE]
    ? (nextByte(vars, BYTE_GENERATOR) & vars[SLIME_MASK]) === 0
    : luck(vars, vars[SLIME_CHANCE]);
  if (!isPermeable) return;
  const top = above(state, at);
  const bottom = under(state, at);
  if (cells[bottom] !== EMPTY || !has(cells[top], Trait.loose) || has(cells[top], Trait.falling)) return;
  write(state, bottom, otherForm(cells[top]));
  write(state, top, EMPTY);
  events.add(CaveEvent.moved, bottom, DOWN);
}
