import type { State } from "../../core/state.ts";
import { has } from "./elements.ts";

/** How many cells have any of the traits. */
export function countOf({ cells }: State, traits: number): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (has(cells[at], traits)) count++;
  return count;
}

/** How many cells hold one of the `codeCount` elements from `first` on, such as a creature's four facings. */
export function countElements({ cells }: State, first: number, codeCount = 1): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at] >= first && cells[at] < first + codeCount) count++;
  return count;
}
