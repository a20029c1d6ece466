// A search wanders. This takes out of a win the loops that it turns out not to need.

import { copyState, restoreState, type State } from "../../../core/state.ts";
import { WAIT } from "../controls.ts";
import { DIAMONDS_TAKEN } from "../variables.ts";
import { moveIn, withMove } from "./trail.ts";
import type { Trial } from "./trial.ts";

/** `steps` must win from `start`. Gives steps that win no later, and with no more deaths. */
export function tidy(trial: Trial, start: State, steps: readonly number[], mustStop: () => boolean): readonly number[] {
  const mostDeaths = trial.deaths;
  let best = steps;
  for (let seat = 0; seat < trial.players && !mustStop(); seat++) {
    const placeOf = () => trial.positionOf(seat) + trial.state.cells.length * trial.state.vars[DIAMONDS_TAKEN + seat];
    const base = copyState(start);
    trial.resume(base);
    /** Before each step and after the last: where the digger is, and with how many diamonds. */
    let places = [placeOf()];
    for (const step of best) {
      trial.play(step);
      places.push(placeOf());
    }

    /** Keeps the change if it still wins, with the digger in the `expected` places on its way. */
    const tryOut = (from: number, changed: readonly number[], expected: readonly number[]): boolean => {
      trial.resume(base);
      let done = from;
      while (done < changed.length && trial.isPlaying) {
        trial.play(changed[done++]);
        if (trial.deaths > mostDeaths || (done < expected.length && placeOf() !== expected[done])) return false;
      }
      if (!trial.isWon) return false;
      best = changed.slice(0, done);
      places = Array.from({ length: done + 1 }, (_, step) => expected[Math.min(step, expected.length - 1)]);
      return true;
    };

    for (let from = 0; from < best.length && !mustStop(); from++) {
      const to = places.lastIndexOf(places[from]);
      const loop = best.slice(from, to);
      if (to > from && !tryOut(from, without(best, seat, from, to), places.toSpliced(from, to - from))) {
        const isStill = loop.every((step) => moveIn(step, seat) === WAIT);
        if (!isStill) tryOut(from, stilled(best, seat, from, to), places.slice().fill(places[from], from, to));
      }
      if (from === best.length) break;
      trial.resume(base);
      trial.play(best[from]);
      restoreState(base, trial.state);
    }
  }
  return best;
}

/** The seat makes its later moves sooner. */
function without(steps: readonly number[], seat: number, from: number, to: number): number[] {
  return steps.map((step, i) =>
    i < from ? step : withMove(step, seat, moveIn(steps.at(i + to - from) ?? WAIT, seat)),
  );
}

/** The seat waits instead, so that everything after keeps its timing. */
function stilled(steps: readonly number[], seat: number, from: number, to: number): number[] {
  return steps.map((step, i) => (i >= from && i < to ? withMove(step, seat, WAIT) : step));
}
