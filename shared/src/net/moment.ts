// A replay stopped at one tick, with all that it takes to play on from there.

import type { Engine, HouseRules } from "../core/game.ts";
import { EMPTY_SEAT } from "../core/input.ts";
import type { Level } from "../core/level.ts";
import { type CrewEntry, type InputChange, type Replay, Replayer } from "../core/replay.ts";
import type { State } from "../core/state.ts";

const NUMBERS_A_CHANGE = 3;
/** The latest are kept. A run may be taken over again and again, and must leave room for those who play it next. */
export const MAX_EARLIER_CREW = 1000;

/** Plain and flat, so that it passes between threads at little cost. A round copies it, and never changes it. */
export interface Moment {
  readonly tick: number;
  /** Describes the level, but cannot start it: the state is all that a round needs. */
  readonly level: Level;
  /** As the replay gives it. */
  readonly levelId?: string;
  readonly rules: number;
  readonly seed: number;
  readonly houseRules: HouseRules;
  readonly state: State;
  /** Those of its own tick. */
  readonly inputs: Int32Array;
  /** The replay's, up to that tick, end to end. */
  readonly changes: Int32Array;
  readonly crew: readonly CrewEntry[];
  /** Every seat of the game, in the order that people get them. */
  readonly seats: readonly number[];
}

/** Plays the replay to `tick`, or to its end if that comes first. */
export function momentOf(game: Engine, level: Level, replay: Replay, tick: number): Moment {
  const replayer = new Replayer(game, level, replay);
  const { state, inputs } = replayer;
  while (state.tick < tick && !replayer.isAtEnd) replayer.advance();
  const changes = replay.inputs.filter(([at]) => at <= state.tick);
  return {
    tick: state.tick,
    level: descriptionOf(level, replay.level.text),
    levelId: replay.level.id,
    rules: replay.rules,
    seed: replay.seed,
    houseRules: replay.houseRules,
    state,
    inputs,
    changes: Int32Array.from(changes.flat()),
    crew: (replay.crew ?? []).filter((entry) => entry.tick <= state.tick).slice(-MAX_EARLIER_CREW),
    seats: seatsInOrder(replayer, changes),
  };
}

export function changeCountOf({ changes }: Moment): number {
  return changes.length / NUMBERS_A_CHANGE;
}

export function changesOf(moment: Moment): InputChange[] {
  const { changes } = moment;
  return Array.from({ length: changeCountOf(moment) }, (_, index) => {
    const at = index * NUMBERS_A_CHANGE;
    return [changes[at], changes[at + 1], changes[at + 2]];
  });
}

/** The living, then the fallen. Then, as for anyone who joins in mid-round, those left (the latest first) and the rest. */
function seatsInOrder({ game, state, inputs }: Replayer, changes: readonly InputChange[]): number[] {
  const { players } = game.summarise(state);
  const all = Array.from({ length: game.maxSeats }, (_, seat) => seat);
  const taken = all.filter((seat) => inputs[seat] !== EMPTY_SEAT);
  const living = taken.filter((seat) => players[seat].state === "alive");
  const everTaken = changes.map(([, seat]) => seat).filter((seat) => seat < game.maxSeats);
  return [...new Set([...living, ...taken, ...everTaken.reverse(), ...all])];
}

/** What the rules keep in a level may be large, and stays behind. The type has every field, so that none is forgotten. */
function descriptionOf(level: Level, text: string): { [Field in keyof Required<Level> & string]: Level[Field] } {
  const { game, name, author, set, hint, chapter, players, difficulty } = level;
  const { width, height, quota, time, par, isEndless, seed, drawsSeed } = level;
  const labels = { game, name, author, set, hint, chapter, players, difficulty };
  return { ...labels, width, height, quota, time, par, isEndless, seed, drawsSeed, text, harder: [] };
}
