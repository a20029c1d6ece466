/** The least and the most of each number in a simulated run, as a flag or in a batch line. */
export const RUN_LIMITS = {
  steps: [0, 1_000_000],
  seed: [-(2 ** 31), 2 ** 32 - 1],
  cave: [0, 9999],
  level: [1, 5],
} as const;
