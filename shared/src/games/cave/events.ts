import { MAX_SEATS } from "../../core/input.ts";

/** The kinds of event that a cave reports, each with the cell where it happened and a detail. */
export const CaveEvent = {
  /** Something arrived in the cell. Detail: the direction that it travelled in. */
  moved: 0,
  /** Detail: the direction of the digging. */
  dug: 1,
  /** Detail: the seat, or BY_VOODOO. */
  collected: 2,
  landed: 3,
  /** Detail: the seat. Its DEATH_CAUSE variable says why. */
  died: 4,
  /** An enemy vanished under a falling thing. */
  squashed: 5,
  /** Detail: the seat. */
  entered: 6,
  exitOpened: 7,
  /** Detail: the seat. */
  exited: 8,
  /** Amoeba or an expanding wall spread into the cell. Detail: the direction. */
  grew: 9,
  /** The middle of an explosion. Detail: the element that it leaves there. */
  exploded: 10,
  /** Something fell into this magic wall. */
  milled: 11,
  /** A new grave took time off the clock. */
  penalised: 12,
  /** Detail, here and in the next three: the link. */
  pressed: 13,
  released: 14,
  doorOpened: 15,
  doorShut: 16,
  /** Detail: the seat. */
  keyTaken: 17,
  /** Detail: an index into KEY_COLOURS. */
  unlocked: 18,
  /** A heavy boulder did not budge for one digger. Detail: the seat. */
  strained: 19,
  /** Detail: the seat. */
  stunned: 20,
  /** Follows `entered`, for a digger whose lantern was reached. Detail: the seat. */
  rescued: 21,
  /** A ghost arrived in the cell. Detail: the seat times four, plus the direction. */
  floated: 22,
} as const;

export const BY_VOODOO = MAX_SEATS;
