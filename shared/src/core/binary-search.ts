/** The index of the last of some rising numbers that is not above `limit`, or -1. */
export function lastIndexUpTo(rising: readonly number[], limit: number): number {
  let [low, high] = [-1, rising.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle] <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
