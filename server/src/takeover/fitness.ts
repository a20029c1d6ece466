// Which moments a room may start from.

import { DRAWS } from "#shared/core/random.ts";
import { gameOf } from "#shared/games/games.ts";
import { changeCountOf, type Moment } from "#shared/net/moment.ts";
import { A_WHILE_SECONDS, refusal } from "../guard/refusals.ts";
import { HttpError } from "../http/errors.ts";
import type { TakenOverRoom } from "../rooms/directory.ts";

/** A tick's work grows with the area, and nobody has vouched for an uploaded level. */
export const MAX_UPLOADED_CELLS = 100 * 100;
/** Every try stores the level's text again. */
export const MAX_UPLOADED_TEXT = 32 * 1024;
/** Every try stores them again, and copies them on the rooms' thread. Eight busy players make as many in 20 minutes. */
export const MAX_EARLIER_INPUTS = 50_000;
/** A snapshot has only the count, so each page and bot that joins makes every draw again. */
export const MAX_DRAWS = 10_000_000;
/** Each keeps its replay in memory. */
export const MAX_TAKEOVER_ROOMS = 100;
/** In all those rooms. If every one of these cells were busy on every tick, half of the tick would be left. */
export const MAX_TAKEOVER_CELLS = 120_000;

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

/** The deserted ones among `rooms`, the oldest first, that must close for `moment`. Throws if even that is not enough. */
export function roomsInTheWay(moment: Moment, rooms: readonly TakenOverRoom[]): TakenOverRoom[] {
  const inTheWay = toClose(moment, rooms, MAX_TAKEOVER_ROOMS, MAX_TAKEOVER_CELLS);
  if (inTheWay) return inTheWay;
  const limit = `${MAX_TAKEOVER_ROOMS} taken-over rooms, or of ${MAX_TAKEOVER_CELLS} cells in them`;
  throw new HttpError(503, `This server has its limit of ${limit}. Try again later.`);
}

/** The same among the rooms of one address, which may fill only a `share` of the limits, but may always have one. */
export function ownRoomsInTheWay(moment: Moment, rooms: readonly TakenOverRoom[], share: number): TakenOverRoom[] {
  const maxCells = Math.max(share * MAX_TAKEOVER_CELLS, moment.state.cells.length);
  const inTheWay = toClose(moment, rooms, share * MAX_TAKEOVER_ROOMS, maxCells);
  if (!inTheWay) throw refusal("tooManyRooms", A_WHILE_SECONDS);
  return inTheWay;
}

function toClose(
  { state }: Moment,
  rooms: readonly TakenOverRoom[],
  maxRooms: number,
  maxCells: number,
): TakenOverRoom[] | undefined {
  const deserted = rooms.filter(({ isDeserted }) => isDeserted);
  let cells = rooms.reduce((sum, room) => sum + room.cells, state.cells.length);
  for (let closed = 0; closed <= deserted.length; closed++) {
    if (rooms.length - closed < maxRooms && cells <= maxCells) return deserted.slice(0, closed);
    cells -= deserted[closed]?.cells ?? 0;
  }
  return undefined;
}
