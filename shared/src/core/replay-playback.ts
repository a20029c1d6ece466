// Any moment of a replay, quickly. A scout plays it through once and leaves keyframes, from which a seek plays on.

import type { Engine } from "./game.ts";
import type { Level } from "./level.ts";
import { type Keyframe, type Replay, Replayer } from "./replay.ts";
import type { State } from "./state.ts";

/** A long replay or a large level gets its keyframes further apart, not more memory. */
export const MAX_KEYFRAME_BYTES = 48 * 1024 * 1024;
const MIN_KEYFRAME_GAP_TICKS = 60;

/** Whether a moment has come. Once it is true of a round, it stays true. */
type Goal = (state: State) => boolean;

/** It does nothing by itself: its owner calls `work`, for as long as can be spared each time. */
export class Playback {
  /** Stands at the moment on show. After a seek its state is a new object. */
  head: Replayer;
  readonly scout: Replayer;
  /** Hears once of each tick after 0, in order, as the scout plays it. */
  onScouted: (scout: Replayer) => void = () => {};
  readonly keyframes: Keyframe[];
  private readonly gapTicks: number;
  private seeker: Replayer;
  private goal: Goal | undefined;
  private hasSeekerSetOff = false;

  constructor(game: Engine, level: Level, replay: Replay) {
    [this.head, this.scout, this.seeker] = [0, 1, 2].map(() => new Replayer(game, level, replay));
    const { cells, vars, memo } = this.head.state;
    const count = Math.floor(MAX_KEYFRAME_BYTES / (cells.byteLength + vars.byteLength + memo.byteLength));
    this.gapTicks = Math.max(MIN_KEYFRAME_GAP_TICKS, Math.ceil(replay.result.ticks / (count - 1)));
    this.keyframes = [this.scout.save()];
  }

  /** The recorded length, unless the round turns out to be over sooner. */
  get lastTick(): number {
    const { scout } = this;
    return scout.isAtEnd ? scout.state.tick : scout.replay.result.ticks;
  }

  get isSeeking(): boolean {
    return this.goal !== undefined;
  }

  /** Sends the head to the first moment that meets the goal, else to the end. It stays put until that is found. */
  seek(goal: Goal): void {
    this.goal = goal;
    this.hasSeekerSetOff = false;
  }

  /** A seek comes first, and then scouting. It stops as soon as a seek has arrived. */
  work(hasTime: () => boolean): void {
    const { goal, scout } = this;
    while (!scout.isAtEnd && !goal?.(scout.state)) {
      if (!hasTime()) return;
      this.scoutTick();
    }
    if (goal) this.pursue(goal, hasTime);
  }

  private scoutTick(): void {
    const { scout } = this;
    scout.advance();
    if (scout.state.tick % this.gapTicks === 0) this.keyframes.push(scout.save());
    this.onScouted(scout);
  }

  private pursue(goal: Goal, hasTime: () => boolean): void {
    const { seeker, keyframes } = this;
    if (!this.hasSeekerSetOff) seeker.load(keyframes.findLast(({ state }) => !goal(state)) ?? keyframes[0]);
    this.hasSeekerSetOff = true;
    while (!seeker.isAtEnd && !goal(seeker.state)) {
      if (!hasTime()) return;
      seeker.advance();
    }
    [this.head, this.seeker] = [seeker, this.head];
    this.goal = undefined;
  }
}
