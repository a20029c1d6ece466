// Works out what a correction did to the picture, so that things can slide to their true places.

import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { DIGGER, EMPTY, has, is, Trait } from "#shared/games/cave/elements.ts";
import { LOOKS } from "./looks.ts";
import { seen } from "./seen.ts";

/** How long a correction takes on screen. */
export const BLEND_MS = 130;
/** Anything further off is taken for another thing. */
export const MAX_SLIDE_CELLS = 4;
/** Matching takes the square of this. Past it the picture is too far out for sliding to help. */
const MAX_CHANGES = 200;

export interface Correction {
  readonly slides: { readonly from: number; readonly to: number }[];
  /** Cells that look different, and not because something slid. */
  readonly fades: number[];
}

export function correctionBetween(before: State, after: State): Correction {
  const changed: number[] = [];
  after.cells.forEach((cell, at) => {
    if (cell !== before.cells[at] && kindOf(cell) !== kindOf(before.cells[at])) changed.push(at);
  });
  if (changed.length > MAX_CHANGES) return { slides: [], fades: [] };

  const distance = (from: number, to: number): number =>
    Math.abs(columnOf(after, from) - columnOf(after, to)) + Math.abs(rowOf(after, from) - rowOf(after, to));
  const unmatched = new Set(changed);
  const slides: Correction["slides"] = [];
  for (const to of changed.filter((at) => isThing(after.cells[at]))) {
    const [from] = [...unmatched]
      .filter((at) => kindOf(before.cells[at]) === kindOf(after.cells[to]) && distance(at, to) <= MAX_SLIDE_CELLS)
      .sort((a, b) => distance(a, to) - distance(b, to));
    if (unmatched.delete(from)) slides.push({ from, to });
  }
  return { slides, fades: [...unmatched] };
}

/** Cells of one kind pass for each other: a rock is a rock, falling or not. Each digger is its own kind. */
function kindOf(cell: number): unknown {
  // A door slides open and shut by itself.
  if (has(cell, Trait.door)) return EMPTY;
  return is(cell, DIGGER) ? cell : (LOOKS[seen(cell)]?.sprite ?? seen(cell));
}

function isThing(cell: number): boolean {
  return is(cell, DIGGER) || (LOOKS[seen(cell)] !== undefined && !has(cell, Trait.door));
}
