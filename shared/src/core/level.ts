import { MAX_SEATS } from "./input.ts";

export const ANY_TEAM: Range = { min: 1, max: MAX_SEATS };
export const MAX_LEVEL_BYTES = 4 * 1024 * 1024;
export const MAX_LEVELS_A_FILE = 50_000;
export const MAX_DIFFICULTY = 5;
/** In a simulated run or a demo. */
export const MAX_STEPS = 1_000_000;
/** For each level. Past this many, a reader may stop looking. */
export const MAX_PROBLEMS = 50;

/** What everything outside a game may know of its levels. */
export interface Level {
  readonly game: string;
  readonly name: string;
  /** May be empty. */
  readonly author: string;
  readonly set?: LevelSet;
  /** A line of advice for the players; may be empty. */
  readonly hint: string;
  /** The part of a campaign that it belongs to. */
  readonly chapter?: string;
  readonly width: number;
  readonly height: number;
  /** 0 where there is nothing to reach. */
  readonly quota: number;
  /** Seconds on the clock. Missing where there is no limit. */
  readonly time?: number;
  /** The seconds that a good run takes. */
  readonly par?: number;
  readonly seed: number;
  /** A room draws a new seed for each round, and `seed` is only for runs that must repeat. */
  readonly drawsSeed?: boolean;
  /** It cannot be won, and is played for its score. */
  readonly isEndless?: boolean;
  readonly players: Range;
  /** A file that holds this level alone, which a replay keeps. */
  readonly text: string;
  /** From 1. */
  readonly difficulty: number;
  /** On difficulty 1, the same level at each higher one. Empty if they are all alike. */
  readonly harder: readonly Level[];
}

/** The levels on offer, by id, in the order that they are played. */
export type Catalogue = ReadonlyMap<string, Level>;

/** Levels that were published together. */
export interface LevelSet {
  readonly name: string;
  readonly author: string;
  /** Counts those that are refused. */
  readonly size: number;
}

/** A game that is stored in a level's file. */
export interface Demo {
  readonly difficulty: number;
  readonly seed: number;
  readonly moves: string;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A place in a file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Partial<Place> {
  readonly message: string;
}

export interface Problems {
  readonly errors: Problem[];
  readonly warnings: Problem[];
}

/** A parser's answer. `level` is there exactly when `errors` is empty. */
export interface Parsed<L extends Level = Level> extends Problems {
  /** Missing when the file could not be read at all. */
  readonly game?: string;
  readonly name: string;
  readonly level?: L;
  /** Each is read when it is asked for, because a few characters can stand for a million moves. */
  readonly demos?: readonly (() => Demo | Problem)[];
}

export function atDifficulty(level: Level, difficulty: number): Level {
  return level.harder[difficulty - 2] ?? level;
}

/** Puts the problems in the file's order, and keeps the level only if none is an error. */
export function verdictOn<L extends Level>(parsed: Parsed<L>): Parsed<L> {
  const level = parsed.errors.length === 0 ? parsed.level : undefined;
  return { ...parsed, level, errors: inFileOrder(parsed.errors), warnings: inFileOrder(parsed.warnings) };
}

/** The answer for a file in which no level can be made out. */
export function refusal(name: string, error: Problem, game?: string): Parsed<never> {
  return { game, name, errors: [error], warnings: [] };
}

function inFileOrder(problems: readonly Problem[]): Problem[] {
  return problems
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .slice(0, MAX_PROBLEMS);
}
