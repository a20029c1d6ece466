// Searches the real engine for a win. It reads no clock and draws only its own dice, so the same
// question gets the same answer on every machine. docs/solver.md says how it works.

import { copyState } from "../../../core/state.ts";
import { WAIT } from "../controls.ts";
import { deadEndOf } from "../dead-end.ts";
import type { CaveLevel } from "../level.ts";
import { DIAMONDS, HATCHED, QUOTA } from "../variables.ts";
import { Search } from "./search.ts";
import { tidy } from "./tidy.ts";
import { spell } from "./trail.ts";
import { Trial } from "./trial.ts";

const DEFAULT_MAX_STATES = 1_000_000;
const MAX_HATCHING_STEPS = 10_000;
// Work is counted in cells: a state takes as long as its own, and this many more.
const OVERHEAD_CELLS = 256;
const CELLS_A_REPORT = 2 ** 20;
const CELLS_FOR_TIDYING = 2 ** 24;

export interface Progress {
  readonly states: number;
  /** The most that the team has held in any state so far. */
  readonly diamonds: number;
  readonly quota: number;
}

interface SolveOptions {
  readonly players: number;
  /** The cave's seed; by default the level's own. */
  readonly seed?: number;
  /** By default a million, or no limit if there is `onProgress`. The errand under way is finished first. */
  readonly maxStates?: number;
  /** Called every so many states. Returning true stops the search. */
  onProgress?(progress: Progress): unknown;
}

export interface Solution extends Progress {
  readonly solved: boolean;
  /** A string for each seat, ending on the winning step. None unless solved. */
  readonly moves: string[];
  /** What can never be had, where it is certain that the cave cannot be won. */
  readonly proof?: "quota" | "exit";
}

export function solve(level: CaveLevel, options: SolveOptions): Solution {
  const { players, seed = level.seed, onProgress } = options;
  const { maxStates = onProgress ? Number.POSITIVE_INFINITY : DEFAULT_MAX_STATES } = options;
  const trial = new Trial(level, players, seed);
  const { vars, cells } = trial.state;
  const cellsAState = cells.length + OVERHEAD_CELLS;
  const start = copyState(trial.state);
  while (!vars[HATCHED] && trial.isPlaying && trial.statesSearched < MAX_HATCHING_STEPS) trial.play(WAIT);

  const search = new Search(trial);
  const progress = () => ({ states: trial.statesSearched, diamonds: search.diamonds, quota: vars[QUOTA] });
  let lastState = maxStates;
  let nextReport = 0;
  const mustStop = (): boolean => {
    if (trial.statesSearched >= nextReport && trial.statesSearched < lastState) {
      nextReport = trial.statesSearched + Math.ceil(CELLS_A_REPORT / cellsAState);
      if (onProgress?.(progress()) === true) lastState = 0;
    }
    return trial.statesSearched >= lastState;
  };

  const proof = deadEndOf(trial.state);
  const canSearch = trial.isPlaying && !proof;
  while (canSearch && !trial.isWon && !mustStop()) search.tryOnce(mustStop);
  if (!trial.isWon) return { solved: false, moves: [], ...progress(), proof };

  search.diamonds = Math.max(search.diamonds, vars[DIAMONDS]);
  const won = progress();
  lastState = Math.min(lastState, won.states + Math.ceil(CELLS_FOR_TIDYING / cellsAState));
  return { solved: true, moves: spell(tidy(trial, start, mustStop), players), ...won };
}
