// A round as its level, seed and inputs: enough to play it again anywhere.

import { Events } from "./events.ts";
import type { Engine, HouseRules, Outcome } from "./game.ts";
import { carriedOver, carryOver, EMPTY_SEAT, MAX_SEATS } from "./input.ts";
import type { Level } from "./level.ts";
import { copyState, type State } from "./state.ts";

/** A round with no clock can go on for ever, and its replay cannot. The ticks are 37 hours. */
export const MAX_REPLAY_TICKS = 4_000_000;
export const MAX_RECORDED_INPUTS = 500_000;
export const MAX_CREW_ENTRIES = 10_000;
export const TOO_LONG_TO_REPLAY = `a replay holds at most ${MAX_REPLAY_TICKS} ticks and ${MAX_RECORDED_INPUTS} changes of input`;

export interface Result {
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly score: number;
  readonly diamonds: number;
  readonly hash: string;
}

/** The tick on which a seat's input changed, and what it became. Tick 0 is the start. */
export type InputChange = readonly [tick: number, seat: number, input: number];

/** Who had a seat from a tick on, until the next entry for that seat. */
export interface CrewEntry {
  readonly tick: number;
  readonly seat: number;
  readonly name: string;
  readonly bot: boolean;
}

export interface Replay {
  readonly game: string;
  readonly rules: number;
  /** The `id` is the one that it had on the server that ran the round. */
  readonly level: { readonly id?: string; readonly name: string; readonly text: string; readonly difficulty: number };
  readonly seed: number;
  readonly houseRules: HouseRules;
  readonly inputs: readonly InputChange[];
  readonly result: Result;
  // The rest has no effect on play, and only a room writes it.
  /** In tick order. */
  readonly crew?: readonly CrewEntry[];
  /** When the round ended, in ISO 8601. */
  readonly playedAt?: string;
  /** The inputs up to this tick are those of another replay. */
  readonly takenOverAt?: number;
}

/** A change is two numbers in one block: as little arrays they would be most of a room's memory. */
export class Recording {
  count = 0;
  private numbers = new Int32Array(16);
  private readonly expected = new Int32Array(MAX_SEATS);

  get changes(): InputChange[] {
    const { numbers } = this;
    const changes: InputChange[] = [];
    for (let at = 0; at < 2 * this.count; at += 2) {
      changes.push([Math.floor(numbers[at] / MAX_SEATS), numbers[at] % MAX_SEATS, numbers[at + 1]]);
    }
    return changes;
  }

  /** Call for tick 0 and every tick after it. */
  add(tick: number, inputs: Int32Array): void {
    for (let seat = 0; seat < inputs.length; seat++) {
      if (inputs[seat] !== this.expected[seat]) this.note(tick * MAX_SEATS + seat, inputs[seat]);
      this.expected[seat] = carriedOver(inputs[seat]);
    }
  }

  private note(moment: number, input: number): void {
    const at = 2 * this.count++;
    if (at === this.numbers.length) {
      const grown = new Int32Array(2 * at);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.numbers[at] = moment;
    this.numbers[at + 1] = input;
  }
}

export function resultOf(game: Engine, state: State): Result {
  const { score, diamonds, hash } = game.summarise(state);
  return { outcome: game.outcome(state), ticks: state.tick, score, diamonds, hash };
}

/** Every seat that was ever taken. */
export function seatsOf({ inputs }: Pick<Replay, "inputs">): number[] {
  const seats = new Set(inputs.filter(([, , input]) => input !== EMPTY_SEAT).map(([, seat]) => seat));
  return [...seats].sort((a, b) => a - b);
}

/** How a round that was played again differs from its recorded result, if it does. */
export function differenceFrom(recorded: Result, played: Result): string | undefined {
  const key = (Object.keys(played) as (keyof Result)[]).find((field) => played[field] !== recorded[field]);
  return key && `played again, its ${key} is ${played[key]}, not the recorded ${recorded[key]}`;
}

/** A moment of a replay, from which it can be played on. */
export interface Keyframe {
  readonly state: State;
  readonly inputs: Int32Array;
  readonly nextChange: number;
}

/** Plays a replay tick by tick. Whatever plays one starts here, so under the rules that it was recorded with. */
export class Replayer {
  state: State;
  /** Those of the last tick that was played. */
  readonly inputs = new Int32Array(MAX_SEATS);
  readonly events: Events;
  private nextChange = 0;

  constructor(
    readonly game: Engine,
    level: Level,
    readonly replay: Replay,
  ) {
    this.takeInputsOf(0);
    this.state = game.start(level, this.inputs, replay.seed, replay.houseRules, replay.rules);
    this.events = new Events(this.state);
  }

  get isAtEnd(): boolean {
    return this.state.tick >= this.replay.result.ticks || this.game.isOver(this.state);
  }

  advance(): void {
    this.events.clear();
    this.takeInputsOf(this.state.tick + 1);
    this.game.advance(this.state, this.inputs, this.events);
  }

  save(): Keyframe {
    return { state: copyState(this.state), inputs: this.inputs.slice(), nextChange: this.nextChange };
  }

  /** The state becomes a new object, which is how a view knows to start over. */
  load({ state, inputs, nextChange }: Keyframe): void {
    this.state = copyState(state);
    this.inputs.set(inputs);
    this.nextChange = nextChange;
  }

  private takeInputsOf(tick: number): void {
    const changes = this.replay.inputs;
    carryOver(this.inputs);
    for (; changes[this.nextChange]?.[0] === tick; this.nextChange++) {
      this.inputs[changes[this.nextChange][1]] = changes[this.nextChange][2];
    }
  }
}

/** Plays the replay's inputs again, and gives the state that they lead to. */
export function playReplay(game: Engine, level: Level, replay: Replay): State {
  const replayer = new Replayer(game, level, replay);
  while (!replayer.isAtEnd) replayer.advance();
  return replayer.state;
}
