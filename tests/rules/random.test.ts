import { expect, test } from "vitest";
import { below, CERTAIN, DRAWS, FIRST_GAME_VAR, luck, next32, seedRandom } from "#shared/core/random.ts";
import { nextByte, seedBytes } from "#shared/games/cave/byte-generator.ts";

function seeded(seed) {
  const vars = new Int32Array(FIRST_GAME_VAR);
  seedRandom(vars, seed);
  return vars;
}

test("the generator is MT19937", () => {
  const vars = seeded(5489);
  const draws = Array.from({ length: 10_000 }, () => next32(vars) >>> 0);
  expect(draws.slice(0, 3)).toEqual([3499211612, 581869302, 3890346734]);
  expect(draws.at(-1)).toBe(4123659995);
});

test("`below` gives the classic rules' check values", () => {
  const vars = seeded(1);
  expect([0, 0, 0, 0].map(() => below(vars, CERTAIN))).toEqual([95845, 876139, 770124, 303368]);
});

test("`luck` draws even when the chance is nil or certain", () => {
  const vars = seeded(1);
  expect([luck(vars, 0), luck(vars, CERTAIN), vars[DRAWS]]).toEqual([false, true, 2]);
});

test.each([
  [10, [5, 147, 108, 205]],
  [-1000, [137, 31, 189, 166]],
])("the byte generator gives the classic rules' check values for the seed %i", (seed, bytes) => {
  const state = new Int32Array(2);
  seedBytes(state, 0, seed);
  expect(bytes.map(() => nextByte(state, 0))).toEqual(bytes);
});

test("`below` draws again rather than favour small results", () => {
  // Half of all 32-bit numbers are past the last whole run of this many.
  const n = 2 ** 31 + 1;
  const [vars, twin] = [seeded(5489), seeded(5489)];
  const fair = Array.from({ length: 40 }, () => next32(twin) >>> 0).filter((drawn) => drawn < n);
  expect(fair.map(() => below(vars, n))).toEqual(fair);
});
