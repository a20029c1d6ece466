import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { STEEL } from "#shared/games/cave/elements.ts";
import { type Box, wholeOf } from "../geometry.ts";
import { seen } from "./seen.ts";

/** The cave less all but one layer of the steel around it. A small classic cave sits in a corner of a sea of steel. */
export function playfieldOf(state: State): Box {
  let [left, top, right, bottom] = [state.width - 1, state.height - 1, 0, 0];
  for (let at = 0; at < state.cells.length; at++) {
    if (seen(state.cells[at]) === STEEL) continue;
    left = Math.min(left, columnOf(state, at) - 1);
    right = Math.max(right, columnOf(state, at) + 1);
    top = Math.min(top, rowOf(state, at) - 1);
    bottom = Math.max(bottom, rowOf(state, at) + 1);
  }
  if (left > right) return wholeOf(state);
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { x, y, width: Math.min(state.width, right + 1) - x, height: Math.min(state.height, bottom + 1) - y };
}
