// Patternless numbers for decoration. They are fixed, so that every screen shows the same cave.

/** At least 0 and less than 1, like `Math.random`. */
export type Random = () => number;

/** Hashes a pair of whole numbers to one of 30 bits. */
export function scatter(x: number, y = 0): number {
  let hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 7, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return (hash ^ (hash >>> 15)) >>> 2;
}

export function randomFrom(seed: number): Random {
  let draws = 0;
  return () => scatter(seed, draws++) / 2 ** 30;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
