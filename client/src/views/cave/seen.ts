import { elementOf, HIDDEN_EXIT, OPEN_HIDDEN_EXIT, STEEL } from "#shared/games/cave/elements.ts";

/** The element that a cell passes for. Every view reads cells through this, so none can give away a hidden exit. */
export function seen(cell: number): number {
  const element = elementOf(cell);
  return element === HIDDEN_EXIT || element === OPEN_HIDDEN_EXIT ? STEEL : element;
}
