// A search wanders. This takes out of a win the loops and grabs that it turns out not to need.

import { copyState, restoreState, type State } from "../../../core/state.ts";
import { directionOf, isGrab, moveOf, WAIT } from "../controls.ts";
import { DIAMONDS_TAKEN } from "../variables.ts";
import { moveIn, stepsOf, withMove } from "./trail.ts";
import type { Trial } from "./trial.ts";

/** The trial must have been won from `start`. Gives steps that win no later, and with no more deaths. */
export function tidy(trial: Trial, start: State, mustStop: () => boolean): readonly number[] {
  const mostDeaths = trial.deaths;
  let steps: readonly number[] = stepsOf(trial.trail);
  for (let seat = 0; seat < trial.players && !mustStop(); seat++) {
    steps = new SeatTidier(trial, seat, copyState(start), steps, mostDeaths).run(mustStop);
  }
  return steps;
}

/** Goes through one seat's moves from the first to the last. */
class SeatTidier {
  /** The steps before this one are settled, and have been played on `base`. */
  private from = 0;
  /** Before each step and after the last: where the digger is, and with how many diamonds. */
  private places: readonly number[] = [];

  constructor(
    private readonly trial: Trial,
    private readonly seat: number,
    private readonly base: State,
    private steps: readonly number[],
    private readonly mostDeaths: number,
  ) {}

  run(mustStop: () => boolean): readonly number[] {
    const { trial, base } = this;
    this.tryOut(this.steps, []);
    for (; this.from < this.steps.length && !mustStop(); this.from++) {
      this.cutLoop();
      this.cutGrab();
      trial.resume(base);
      trial.play(this.steps[this.from]);
      restoreState(base, trial.state);
    }
    return this.steps;
  }

  /** Where the timing matters, the digger waits instead. */
  private cutLoop(): void {
    const { from, seat, steps, places } = this;
    const to = places.lastIndexOf(places[from]);
    if (to === from || this.tryOut(this.without(to - from), places.toSpliced(from, to - from))) return;
    if (steps.slice(from, to).every((step) => moveIn(step, seat) === WAIT)) return;
    const stilled = steps.map((step, i) => (i >= from && i < to ? withMove(step, seat, WAIT) : step));
    this.tryOut(stilled, places.slice().fill(places[from], from, to));
  }

  /** A grab into a cell that the digger walks into next. */
  private cutGrab(): void {
    const { from, seat, steps, places } = this;
    const [move, next] = [from, from + 1].map((i) => moveIn(steps.at(i) ?? WAIT, seat));
    if (!isGrab(move) || next !== moveOf(directionOf(move), false)) return;
    this.tryOut(this.without(1), places.toSpliced(from + 1, 1));
  }

  /** The seat skips that many moves, and so makes the later ones sooner. */
  private without(count: number): number[] {
    const { from, seat, steps } = this;
    return steps.map((step, i) => (i < from ? step : withMove(step, seat, moveIn(steps.at(i + count) ?? WAIT, seat))));
  }

  /** Keeps the steps if they still win. Straying from the `expected` places ends the try early. */
  private tryOut(steps: readonly number[], expected: readonly number[]): boolean {
    const { trial, from } = this;
    trial.resume(this.base);
    const places = [...this.places.slice(0, from), this.place()];
    for (let done = from; done < steps.length && trial.isPlaying; ) {
      trial.play(steps[done++]);
      places.push(this.place());
      if (trial.deaths > this.mostDeaths || (done < expected.length && places[done] !== expected[done])) return false;
    }
    if (!trial.isWon) return false;
    this.steps = steps.slice(0, places.length - 1);
    this.places = places;
    return true;
  }

  private place(): number {
    const { trial, seat } = this;
    return trial.positionOf(seat) + trial.state.cells.length * trial.state.vars[DIAMONDS_TAKEN + seat];
  }
}
