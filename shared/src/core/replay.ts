// A round as its level, seed and inputs: enough to play it again anywhere.

import { Events } from "./events.ts";
import type { Game, HouseRules, Outcome } from "./game.ts";
import { carriedOver, carryOver, MAX_SEATS } from "./input.ts";
import type { Level } from "./level.ts";
import type { State } from "./state.ts";

/** A round with no clock can go on for ever, and its replay cannot. The ticks are 37 hours. */
export const MAX_REPLAY_TICKS = 4_000_000;
export const MAX_RECORDED_INPUTS = 500_000;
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

export interface Replay {
  readonly game: string;
  readonly rules: number;
  readonly level: { readonly name: string; readonly text: string; readonly difficulty: number };
  readonly seed: number;
  readonly houseRules: HouseRules;
  readonly inputs: readonly InputChange[];
  readonly result: Result;
}

export class Recording {
  readonly changes: InputChange[] = [];
  private readonly expected = new Int32Array(MAX_SEATS);

  /** Call for tick 0 and every tick after it. */
  add(tick: number, inputs: Int32Array): void {
    for (let seat = 0; seat < inputs.length; seat++) {
      if (inputs[seat] !== this.expected[seat]) this.changes.push([tick, seat, inputs[seat]]);
      this.expected[seat] = carriedOver(inputs[seat]);
    }
  }
}

export function resultOf(game: Game, state: State): Result {
  const { score, diamonds, hash } = game.summarise(state);
  return { outcome: game.outcome(state), ticks: state.tick, score, diamonds, hash };
}

/** Plays the replay's inputs again, and gives the state that they lead to. */
export function playReplay(game: Game, level: Level, replay: Replay): State {
  const inputs = new Int32Array(MAX_SEATS);
  let next = 0;
  const inputsAt = (tick: number): Int32Array => {
    carryOver(inputs);
    for (; replay.inputs[next]?.[0] === tick; next++) inputs[replay.inputs[next][1]] = replay.inputs[next][2];
    return inputs;
  };

  const state = game.start(level, inputsAt(0), replay.seed, replay.houseRules);
  const events = new Events(state);
  while (state.tick < replay.result.ticks && !game.isOver(state)) {
    events.clear();
    game.advance(state, inputsAt(state.tick + 1), events);
  }
  return state;
}
