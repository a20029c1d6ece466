// The Mersenne Twister (MT19937), kept in the first variables of every state.

const TABLE_SIZE = 624;
const SEED = TABLE_SIZE;
export const DRAWS = TABLE_SIZE + 1;

/** The table before this follows from SEED and DRAWS, so it never travels. */
export const FIRST_SENT_VAR = SEED;
export const FIRST_GAME_VAR = DRAWS + 1;

/** Chances are whole millionths. */
export const CERTAIN = 1_000_000;

export function seedRandom(vars: Int32Array, seed: number): void {
  vars[SEED] = seed;
  vars[DRAWS] = 0;
  vars[0] = seed;
  for (let i = 1; i < TABLE_SIZE; i++) {
    vars[i] = Math.imul(1812433253, vars[i - 1] ^ (vars[i - 1] >>> 30)) + i;
  }
}

/** Signed, because JavaScript engines allocate a number past 31 bits that a function returns. */
export function next32(vars: Int32Array): number {
  const at = vars[DRAWS]++ % TABLE_SIZE;
  const joined = (vars[at] & 0x80000000) | (vars[(at + 1) % TABLE_SIZE] & 0x7fffffff);
  let y = vars[(at + 397) % TABLE_SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
  vars[at] = y;
  y ^= y >>> 11;
  y ^= (y << 7) & 0x9d2c5680;
  y ^= (y << 15) & 0xefc60000;
  return y ^ (y >>> 18);
}

/** A whole number from 0 to n - 1, each equally likely. */
export function below(vars: Int32Array, n: number): number {
  for (;;) {
    const drawn = next32(vars) >>> 0;
    const result = drawn % n;
    // The last run of n numbers below 2³² is cut short, and would favour small results.
    if (drawn - result <= 2 ** 32 - n) return result | 0;
  }
}

/** Draws even when the chance is nil or certain, as the classic rules require. */
export function luck(vars: Int32Array, chance: number): boolean {
  return below(vars, CERTAIN) < chance;
}

/** Brings a table that stands at `tableDraws` draws up to the state's own count. */
export function catchUpRandom(vars: Int32Array, tableDraws: number): void {
  const draws = vars[DRAWS];
  if (tableDraws === 0) seedRandom(vars, vars[SEED]);
  vars[DRAWS] = tableDraws;
  while (vars[DRAWS] < draws) next32(vars);
}
