// Searches the real engine for a win. It reads no clock and draws only its own dice, so the same
// question gets the same answer on every machine.

import { copyState } from "../../../core/state.ts";
import { cave } from "../cave.ts";
import { WAIT } from "../controls.ts";
import { deadEndOf } from "../dead-end.ts";
import type { CaveLevel } from "../level.ts";
import { DIAMONDS, HATCHED, QUOTA } from "../variables.ts";
import { Archive } from "./archive.ts";
import { Crew } from "./crew.ts";
import { Dice } from "./dice.ts";
import { HOPELESS, Survey } from "./survey.ts";
import { spell, stepsOf } from "./trail.ts";
import { Trial } from "./trial.ts";
import { Ways } from "./ways.ts";

const DEFAULT_MAX_STATES = 1_000_000;
const MOST_HATCHING_STEPS = 10_000;
/** Progress is reported each time about this many cells have been searched. */
const CELLS_A_REPORT = 2 ** 21;
const FIRST_ATTEMPT_STATES = 60_000;
const LEGS_A_TRY = 4;

export interface Progress {
  readonly states: number;
  /** The most that the team has held in any state so far. */
  readonly diamonds: number;
  readonly quota: number;
}

export interface SolveOptions {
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
  const { state } = trial;
  const isPlaying = () => cave.outcome(state) === "playing";
  while (!state.vars[HATCHED] && isPlaying() && trial.statesSearched < MOST_HATCHING_STEPS) trial.play(WAIT);
  let diamonds = 0;
  const progress = () => ({ states: trial.statesSearched, diamonds, quota: state.vars[QUOTA] });
  const proof = deadEndOf(state);
  if (proof) return { solved: false, moves: [], ...progress(), proof };

  const dice = new Dice();
  const ways = new Ways(state, dice);
  const survey = new Survey(ways);
  const crew = new Crew(trial, { ways, dice, snags: survey.snags });
  const archive = new Archive(trial, dice);
  const start = { state: copyState(state), trail: trial.trail };
  const firstEstimate = survey.estimate();
  let [attemptEnd, nextReport] = [0, 0];
  const canSearch = isPlaying();
  while (canSearch && cave.outcome(state) !== "won" && trial.statesSearched < maxStates) {
    if (trial.statesSearched >= nextReport) {
      if (onProgress?.(progress()) === true) break;
      nextReport = trial.statesSearched + Math.floor(CELLS_A_REPORT / state.cells.length);
    }
    if (trial.statesSearched >= attemptEnd) {
      attemptEnd = 2 * trial.statesSearched + FIRST_ATTEMPT_STATES;
      archive.startOver({
        patience: dice.pick([2, 4, 8]),
        haste: dice.pick([0, firstEstimate >> 3, firstEstimate >> 2]),
      });
      trial.resume(start.state, start.trail);
      archive.offer(firstEstimate, 0);
    }
    const save = archive.choose();
    trial.resume(save.state, save.trail);
    crew.forgetErrands();
    crew.greed = dice.pick([1, 4, 7]);
    let best = survey.estimate();
    for (let legs = LEGS_A_TRY; legs > 0 && crew.playLeg(); legs--) {
      diamonds = Math.max(diamonds, state.vars[DIAMONDS]);
      const estimate = isPlaying() ? survey.estimate() : HOPELESS;
      if (estimate === HOPELESS) break;
      archive.offer(estimate, survey.distance);
      if (estimate < best && trial.statesSearched < nextReport) {
        best = estimate;
        legs++;
        crew.greed = 7;
      }
    }
  }
  const solved = cave.outcome(state) === "won";
  return { solved, moves: solved ? spell(stepsOf(trial.trail), players) : [], ...progress() };
}
