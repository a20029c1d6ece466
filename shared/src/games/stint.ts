// How a computer teammate keeps to people's pace: it works until it is a stint ahead of them, then rests.

import type { State } from "../core/state.ts";

export interface Habit {
  /** All that a seat has done in the round, as one count. */
  readonly workOf: (state: State, seat: number) => number;
  /** How far it gets ahead of the average person before it rests. It makes up no more than this when behind. */
  readonly stint: number;
  /** It goes back to work after this long even if they have not caught up, so it is never useless. */
  readonly maxRestTicks: number;
}

/** It counts only what is done while it looks on, so whoever joins late owes nothing and is owed nothing. */
export class Stint {
  private round: State | undefined;
  private team = "";
  private gap = 0;
  private lead = 0;
  private restEndTick = 0;

  constructor(
    private readonly seat: number,
    private readonly habit: Habit,
  ) {}

  /** `people` are the seats of those who can play now. With none it never rests. */
  isResting(state: State, people: readonly number[]): boolean {
    const { workOf, stint, maxRestTicks } = this.habit;
    // Summed over the people, not averaged, to keep to whole numbers.
    const gap = people.reduce((sum, person) => sum + workOf(state, this.seat) - workOf(state, person), 0);
    const limit = stint * people.length;
    const isSameTeam = state === this.round && people.join() === this.team;
    const isRested = this.restEndTick !== 0 && state.tick >= this.restEndTick;
    this.lead = isSameTeam && !isRested ? Math.max(-limit, this.lead + gap - this.gap) : 0;
    [this.round, this.team, this.gap] = [state, people.join(), gap];
    if (this.lead <= 0) this.restEndTick = 0;
    else if (this.lead >= limit) this.restEndTick ||= state.tick + maxRestTicks;
    return this.restEndTick !== 0;
  }
}
