export const MAX_LEVEL_BYTES = 2 * 1024 * 1024;

/** What everything outside a game may know of its levels. */
export interface Level {
  readonly game: string;
  readonly name: string;
  /** A line of advice for the players; may be empty. */
  readonly hint: string;
  readonly width: number;
  readonly height: number;
  readonly quota: number;
  /** Seconds on the clock. */
  readonly time: number;
  readonly seed: number;
  readonly players: Range;
  /** The text that it was read from, which a replay keeps. */
  readonly text: string;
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
}
