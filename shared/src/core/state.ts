import { hashNumbers } from "./hash.ts";

/** The longest side of any level, in cells. */
export const MAX_SIDE = 256;

/** Everything that affects play. Flat, so it is copied, hashed and diffed without knowing the game. */
export interface State {
  readonly width: number;
  readonly height: number;
  /** How many ticks have been played. */
  tick: number;
  /** The grid in reading order. */
  readonly cells: Uint16Array;
  /** The random generator, then the game's own variables. */
  readonly vars: Int32Array;
  /**
   * What the game has noted about the cells to save itself work. It never affects play: all zeros
   * is always right. So it is neither hashed nor sent, and whoever else writes cells clears it.
   */
  readonly memo: Int32Array;
}

export function createState(width: number, height: number, varCount: number, memoSize = 0): State {
  return {
    width,
    height,
    tick: 0,
    cells: new Uint16Array(width * height),
    vars: new Int32Array(varCount),
    memo: new Int32Array(memoSize),
  };
}

export function copyState({ width, height, tick, cells, vars, memo }: State): State {
  return { width, height, tick, cells: cells.slice(), vars: vars.slice(), memo: memo.slice() };
}

/** Makes `target` the same as `source`, a state of the same round. */
export function restoreState(target: State, source: State): void {
  target.tick = source.tick;
  target.cells.set(source.cells);
  target.vars.set(source.vars);
  target.memo.set(source.memo);
}

export function hashState(state: State): number {
  return hashNumbers(state.vars, hashNumbers(state.cells, hashNumbers([state.width, state.tick])));
}

export function columnOf(state: Pick<State, "width">, at: number): number {
  return at % state.width;
}

export function rowOf(state: Pick<State, "width">, at: number): number {
  return Math.floor(at / state.width);
}
