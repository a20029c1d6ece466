/** The rows that a `cleared` event names by its bits, counted down from the highest. */
export function rowsIn(bits: number): number[] {
  return [0, 1, 2, 3].filter((row) => (bits >> row) & 1);
}
