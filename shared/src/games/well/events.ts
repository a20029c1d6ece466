import { WELL_SEATS } from "./variables.ts";

/**
 * The kinds of event that a well reports, each with a cell and a detail. The detail is a seat and a
 * value: see `seatOf` and `valueIn`. An event "in a column" is in the top row, so that it is still the
 * same event if a late input makes it happen a row lower.
 */
export const WellEvent = {
  /** In the piece's column. Value: the direction. */
  shifted: 0,
  /** In the piece's column. Value: 1 clockwise, 3 anticlockwise. */
  turned: 1,
  /** A hard drop, from the first cell of the piece's shape as it was. Value: the rows that it fell. */
  dropped: 2,
  /** In the first cell of the piece's shape. Value: its kind times four, plus its turn. */
  locked: 3,
  /** In the first cell of the highest row that went. Value: a bit for each row that went, bit 0 for that one. */
  cleared: 4,
  /** A teammate's piece was in the way of a press. In the piece's column. Value: the teammate's seat. */
  blocked: 5,
  /** Value: the new pace. */
  quickened: 6,
  /** The seat's new piece had no room. In its column. */
  toppedOut: 7,
  /** In the piece's column. Value: its kind. */
  entered: 8,
  /** The well grew or shrank. Seat 0. Value: its new width. */
  resized: 9,
  /** A soft drop of one row. In the piece's column. */
  lowered: 10,
} as const;

export function detailOf(seat: number, value = 0): number {
  return value * WELL_SEATS + seat;
}

export function seatOf(detail: number): number {
  return detail % WELL_SEATS;
}

export function valueIn(detail: number): number {
  return Math.floor(detail / WELL_SEATS);
}
