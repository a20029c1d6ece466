// Which moments a room may start from.

import { DRAWS } from "#shared/core/random.ts";
import { gameOf } from "#shared/games/games.ts";
import { changeCountOf, type Moment } from "#shared/net/moment.ts";
import { HttpError } from "../http/errors.ts";

/** A tick's work grows with the area, and nobody has vouched for an uploaded level. */
const MAX_UPLOADED_CELLS = 100 * 100;
/** Every try stores the level's text again. */
export const MAX_UPLOADED_TEXT = 32 * 1024;
/** Every try stores them again, and copies them on the rooms' thread. Eight busy players make as many in 20 minutes. */
export const MAX_EARLIER_INPUTS = 50_000;
/** A snapshot has only the count, so each page and bot that joins makes every draw again. */
export const MAX_DRAWS = 10_000_000;

/** Throws, with the reason, unless people can play on from `moment`, which was asked for at `tick`. */
export function checkFitness(moment: Moment, tick: number, isUploaded: boolean): void {
  const { level, state } = moment;
  if (gameOf(level).outcome(state) !== "playing") {
    throw new HttpError(409, `The ending is already decided at tick ${tick}. Choose an earlier one.`);
  }
  if (state.tick < tick) throw new HttpError(422, `The replay has no tick ${tick}: it ends at ${state.tick}.`);
  if (isUploaded && state.cells.length > MAX_UPLOADED_CELLS) {
    throw new HttpError(413, `The level is too big: the limit for an uploaded one is ${MAX_UPLOADED_CELLS} cells.`);
  }
  if (isUploaded && level.text.length > MAX_UPLOADED_TEXT) {
    throw new HttpError(
      413,
      `The level is too long: the limit for an uploaded one is ${MAX_UPLOADED_TEXT} characters.`,
    );
  }
  if (changeCountOf(moment) > MAX_EARLIER_INPUTS) {
    throw new HttpError(413, `The round has too many inputs by tick ${tick}: the limit is ${MAX_EARLIER_INPUTS}.`);
  }
  if (state.vars[DRAWS] >>> 0 > MAX_DRAWS) {
    throw new HttpError(413, `The round has drawn too many random numbers by tick ${tick}: the limit is ${MAX_DRAWS}.`);
  }
}
