import { Events } from "#shared/core/events.ts";
import { type Game, NO_HOUSE_RULES } from "#shared/core/game.ts";
import { carryOver, EMPTY_SEAT, MAX_SEATS, Presence, packInput } from "#shared/core/input.ts";
import type { Level } from "#shared/core/level.ts";
import { Recording, type Replay, resultOf } from "#shared/core/replay.ts";
import { copyState, type State } from "#shared/core/state.ts";
import { gameOf } from "#shared/games/games.ts";
import { MAX_PROOF_TICKS } from "#shared/games/proof.ts";

const IDLE = packInput(Presence.here);
/** Past this many, every other one goes, and they are made half as often. With the largest map that is 20 MB. */
const MAX_KEYFRAMES = 128;
const FIRST_KEYFRAME_GAP_TICKS = 16;

/** For each seat, its input on each tick from 1. A seat whose track has run out stands still. */
export type Tracks = number[][];

/** One try at a level, recorded a seat at a time. It can be wound back to any tick. */
export class Take {
  readonly game: Game;
  readonly events: Events;
  /** A new object after it is wound back, which is how a view knows to start over. */
  state: State;
  private readonly inputs = new Int32Array(MAX_SEATS);
  private keyframes: State[];
  private gapTicks = FIRST_KEYFRAME_GAP_TICKS;
  /** The tick on which each step was played. */
  private readonly stepTicks = [0];

  constructor(
    readonly level: Level,
    readonly tracks: Tracks,
  ) {
    this.game = gameOf(level);
    this.state = this.game.start(level, this.inputsAt(0), level.seed);
    this.events = new Events(this.state);
    this.keyframes = [copyState(this.state)];
  }

  get isOver(): boolean {
    return this.game.isOver(this.state) || this.state.tick >= MAX_PROOF_TICKS;
  }

  /** Where the step before the last was played, or the last if time has gone on since. */
  get earlierStepTick(): number {
    const steps = this.game.steps(this.state);
    return this.stepTicks[this.stepTicks[steps] < this.state.tick ? steps : Math.max(0, steps - 1)];
  }

  /** For the next tick. All that the seat did after this moment is forgotten. */
  record(seat: number, input: number): void {
    const track = this.tracks[seat];
    this.cut(seat);
    while (track.length < this.state.tick) track.push(IDLE);
    track.push(input);
  }

  cut(seat: number): void {
    this.tracks[seat].length = Math.min(this.tracks[seat].length, this.state.tick);
  }

  advance(): void {
    const { game, state } = this;
    this.events.clear();
    game.advance(state, this.inputsAt(state.tick + 1), this.events);
    this.stepTicks[game.steps(state)] ??= state.tick;
    if (state.tick % this.gapTicks > 0) return;
    if (this.keyframes.push(copyState(state)) <= MAX_KEYFRAMES) return;
    this.gapTicks *= 2;
    this.keyframes = this.keyframes.filter(({ tick }) => tick % this.gapTicks === 0);
  }

  rewindTo(tick: number): void {
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.tick <= Math.max(0, tick));
    this.state = copyState(this.keyframes[this.keyframes.length - 1]);
    this.stepTicks.length = this.game.steps(this.state) + 1;
    while (this.state.tick < tick) this.advance();
  }

  /** As far as the present tick. */
  toReplay(): Replay {
    const { game, level, state } = this;
    const recording = new Recording();
    for (let tick = 0; tick <= state.tick; tick++) recording.add(tick, this.inputsAt(tick));
    return {
      game: game.id,
      rules: game.rulesVersion,
      level: { name: level.name, text: level.text, difficulty: level.difficulty },
      seed: level.seed,
      houseRules: NO_HOUSE_RULES,
      inputs: recording.changes,
      result: resultOf(game, state),
    };
  }

  private inputsAt(tick: number): Int32Array {
    for (let seat = 0; seat < this.tracks.length; seat++) this.inputs[seat] = this.tracks[seat][tick - 1] ?? IDLE;
    return this.inputs;
  }
}

/** Of a replay whose team has the first seats throughout. */
export function tracksOf({ inputs: changes, result }: Replay): Tracks {
  const inputs = new Int32Array(MAX_SEATS);
  const tracks: Tracks = changes.filter(([tick, , input]) => tick === 0 && input !== EMPTY_SEAT).map(() => []);
  for (let [tick, next] = [0, 0]; tick <= result.ticks; tick++) {
    carryOver(inputs);
    for (; changes[next]?.[0] === tick; next++) inputs[changes[next][1]] = changes[next][2];
    if (tick > 0) for (const [seat, track] of tracks.entries()) track.push(inputs[seat]);
  }
  return tracks;
}
