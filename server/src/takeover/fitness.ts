// Which moments a room may start from.

import { DRAWS } from "#shared/core/random.ts";
import { gameOf } from "#shared/games/games.ts";
import type { Moment } from "#shared/net/moment.ts";
import { HttpError } from "../http/errors.ts";

/** A tick's work grows with the area, and nobody has vouched for an uploaded level. */
export const MAX_UPLOADED_CELLS = 100 * 100;
/** A snapshot has only the count, so each page and bot that joins makes every draw again. */
export const MAX_DRAWS = 10_000_000;
/** Each keeps its replay in memory. */
export const MAX_TAKEOVER_ROOMS = 100;
/** In all those rooms. If every one of these cells were busy on every tick, half of the tick would be left. */
export const MAX_TAKEOVER_CELLS = 120_000;

/** Throws, with the reason, unless people can play on from `moment`, which was asked for at `tick`. */
export function checkFitness({ level, state }: Moment, tick: number, isUploaded: boolean): void {
  if (gameOf(level).outcome(state) !== "playing") {
    throw new HttpError(409, `The ending is already decided at tick ${tick}. Choose an earlier one.`);
  }
  if (state.tick < tick) throw new HttpError(422, `The replay has no tick ${tick}: it ends at ${state.tick}.`);
  if (isUploaded && state.cells.length > MAX_UPLOADED_CELLS) {
    throw new HttpError(413, `The level is too big: the limit for an uploaded one is ${MAX_UPLOADED_CELLS} cells.`);
  }
  if (state.vars[DRAWS] >>> 0 > MAX_DRAWS) {
    throw new HttpError(413, `The round has drawn too many random numbers by tick ${tick}: the limit is ${MAX_DRAWS}.`);
  }
}

/** Throws unless the server can take `moment` on, beside the taken-over rooms whose `areas` are given. */
export function checkSpace({ state }: Moment, areas: readonly number[]): void {
  const cells = areas.reduce((sum, area) => sum + area, state.cells.length);
  if (areas.length < MAX_TAKEOVER_ROOMS && cells <= MAX_TAKEOVER_CELLS) return;
  const limit = `${MAX_TAKEOVER_ROOMS} taken-over rooms, or of ${MAX_TAKEOVER_CELLS} cells in them`;
  throw new HttpError(503, `This server has its limit of ${limit}. Try again later.`);
}
