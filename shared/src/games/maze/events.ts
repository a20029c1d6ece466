import { MAZE_SEATS } from "./variables.ts";

/** The kinds of event that a maze reports, each with the cell where it happened and a detail. */
export const MazeEvent = {
  /** Detail: the seat. */
  coin: 0,
  /** The ghosts are weak from now. Detail: the seat. */
  bigCoin: 1,
  /** Detail: see `mealOf`. */
  ghostEaten: 2,
  /** Detail: the seat. */
  caught: 3,
  /** A player joined the round, or came back. Detail: the seat. */
  entered: 4,
  /** The ghosts are about to recover. This and the next have no cell. */
  warned: 5,
  recovered: 6,
  /** A coin that was left when the last ghost was eaten. Detail: its cell code. */
  awarded: 7,
} as const;

export function mealOf(seat: number, ghost: number): number {
  return ghost * MAZE_SEATS + seat;
}

export function ghostOfMeal(meal: number): number {
  return Math.floor(meal / MAZE_SEATS);
}
