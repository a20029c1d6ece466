import type { Events } from "./events.ts";
import type { Buttons } from "./input.ts";
import type { Level, Parsed } from "./level.ts";
import { type LevelReader, readLevels } from "./level-reader.ts";
import type { State } from "./state.ts";

export const OUTCOMES = ["playing", "won", "dead", "timeout"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface PlayerSummary {
  readonly x: number;
  readonly y: number;
  readonly state: "alive" | "down" | "out";
}

/** A state in the words of the command line and the HTTP routes. */
export interface Summary {
  readonly score: number;
  /** How many of the game's `goods` the team has. */
  readonly diamonds: number;
  readonly quota: number;
  /** Milliseconds left, or null where there is no limit. */
  readonly clock: number | null;
  /** A shield has stopped a death, so the round sets no record. */
  readonly savedByShield: boolean;
  /** One for every seat, taken or not. */
  readonly players: readonly PlayerSummary[];
  readonly grid: readonly string[];
  readonly hash: string;
}

/** What a room may choose about the rules, whatever the level. */
export interface HouseRules {
  /** What a teammate set off stuns, and does not kill. */
  readonly friendlyStun: boolean;
}

export const NO_HOUSE_RULES: HouseRules = { friendlyStun: false };

/** A pure, deterministic function from a state and one input per seat to the next state. */
export interface Engine<L extends Level = Level> {
  readonly id: string;
  /** What a level's quota counts, in the plural, for the command line. */
  readonly goods: string;
  /** Raised when a change to the rules alters what a released replay does. */
  readonly rulesVersion: number;
  readonly maxSeats: number;
  /** Those that mean something in this game. A room offers no others. */
  readonly houseRules?: readonly (keyof HouseRules)[];
  /** The buttons behind each character of a move string. */
  readonly moves: ReadonlyMap<string, Buttons>;

  /** `inputs` says which seats are taken at tick 0. Only a replay names `rules`, a version that may be an earlier one. */
  start(level: L, inputs: Int32Array, seed: number, houseRules?: HouseRules, rules?: number): State;
  /**
   * Runs one tick in place, adding to `events`. Allocates nothing. A seat that is `shielded` plays
   * just as one that is `here`, but that nothing kills its player: prediction rests on that.
   */
  advance(state: State, inputs: Int32Array, events: Events): void;
  /** Once it is not `playing` it never changes, though the round may go on a little. */
  outcome(state: State): Outcome;
  isOver(state: State): boolean;
  /** Whether the last tick only took note of the inputs. It had no events, and what it changed can wait to be sent. */
  isBetweenSteps?(state: State): boolean;
  /** Whether two seats' next moves may get in each other's way. Each then hears early of the other's inputs. */
  areNear(state: State, seat: number, other: number): boolean;
  /** Whether a player has good reason to press nothing, and so is not idle. */
  isStandingBy(state: State, seat: number): boolean;
  /** How many steps have been played; a move string has one character for each. */
  steps(state: State): number;
  summarise(state: State): Summary;
}

/** An engine, and the reading of its levels. */
export interface Game<L extends Level = Level> extends Engine<L> {
  readonly reader: LevelReader<L>;
  /** Every level in a file's text, and never none. `untitled` names one that does not name itself. */
  parse(text: string, untitled: string): Parsed<L>[];
}

export function gameFrom<L extends Level>(engine: Engine<L>, reader: LevelReader<L>): Game<L> {
  return { ...engine, reader, parse: (text, untitled) => readLevels(text, untitled, [reader]) };
}
