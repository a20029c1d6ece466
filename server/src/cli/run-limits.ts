import { MAX_SEATS } from "#shared/core/input.ts";
import { MAX_DIFFICULTY, MAX_LEVELS_A_FILE, MAX_STEPS } from "#shared/core/level.ts";

/** The least and the most of each number in a simulated run, as a flag or in a batch line. */
export const RUN_LIMITS = {
  steps: [0, MAX_STEPS],
  seed: [-(2 ** 31), 2 ** 32 - 1],
  cave: [0, MAX_LEVELS_A_FILE - 1],
  level: [1, MAX_DIFFICULTY],
  players: [1, MAX_SEATS],
  seconds: [1, 86_400],
  replay: [0, 999_999],
} as const;
