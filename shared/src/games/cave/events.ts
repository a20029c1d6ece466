/** The kinds of event that a cave reports, each with the cell where it happened and a detail. */
export const CaveEvent = {
  /** Something arrived in the cell. Detail: the direction that it travelled in. */
  moved: 0,
  /** Detail: the direction of the digging. */
  dug: 1,
  /** Detail: the seat. */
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
} as const;
