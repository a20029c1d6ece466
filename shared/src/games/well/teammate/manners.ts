// What a computer teammate owes the others. Sets of columns are bits here, as rows are.

import type { State } from "../../../core/state.ts";
import { WellButton } from "../controls.ts";
import { isFalling, NOBODY, shapeAt, teammateIn } from "../falling.ts";
import type { Shape } from "../pieces.ts";
import { isPlaying, laneColumn } from "../seats.ts";
import { IS_DIG, WELL_SEATS, X, Y } from "../variables.ts";
import { countBits } from "./appraisal.ts";
import type { Landing } from "./landings.ts";

/** On the scale of appraisal.ts. A person minds more than a bot does. */
const TRESPASS_COST = { person: 30, bot: 3 } as const;
const CROWDING_COST = { person: 1000, bot: 40 } as const;
/** A lane may be this many rows fuller than a teammate's before its bot slows down. */
const MAX_LEAD_ROWS = 3;

/**
 * For each column of a landing that is in a teammate's lane, and for being above or below their piece.
 * In a dig a person gets no more room than a bot: pieces that are put out of their way bury the gaps.
 */
export function costToOthers(state: State, seat: number, botSeats: readonly number[], { shape, x }: Landing): number {
  const columns = columnsOf(shape, x);
  let cost = 0;
  for (const other of teammatesOf(state, seat)) {
    const who = botSeats.includes(other) || state.vars[IS_DIG] ? "bot" : "person";
    cost += TRESPASS_COST[who] * countBits(columns & laneOf(state, other));
    if (isFalling(state, other) && columns & columnsOf(shapeAt(state, other), state.vars[X + other])) {
      cost += CROWDING_COST[who];
    }
  }
  return cost;
}

/** Rows clear only as fast as the slowest lane fills, so to hurry on would only build a tower. */
export function isFarAhead(state: State, seat: number, botSeats: readonly number[], rows: readonly number[]): boolean {
  const depthOf = (player: number): number => {
    const lane = laneOf(state, player);
    return rows.reduce((blocks, row) => blocks + countBits(row & lane), 0) / countBits(lane);
  };
  return peopleBeside(state, seat, botSeats).some((other) => depthOf(seat) - depthOf(other) > MAX_LEAD_ROWS);
}

/** Two pieces that meet head on would push at each other all the way down. The lower one passes beneath. */
export function mustDuck(state: State, seat: number, button: number): boolean {
  const { vars } = state;
  const dx = Number(button === WellButton.right) - Number(button === WellButton.left);
  const other = teammateIn(state, seat, shapeAt(state, seat), vars[X + seat] + dx, vars[Y + seat]);
  return other !== NOBODY && (vars[Y + seat] - vars[Y + other] || other - seat) > 0;
}

export function peopleBeside(state: State, seat: number, botSeats: readonly number[]): number[] {
  return teammatesOf(state, seat).filter((other) => !botSeats.includes(other));
}

/** The lane of a player who is away is anybody's. */
function teammatesOf(state: State, seat: number): number[] {
  return [...Array(WELL_SEATS).keys()].filter((other) => other !== seat && isPlaying(state, other));
}

function laneOf(state: State, seat: number): number {
  return (1 << laneColumn(state, seat, 2)) - (1 << laneColumn(state, seat, 0));
}

function columnsOf(shape: Shape, left: number): number {
  return shape.reduce((columns, { x }) => columns | (1 << (left + x)), 0);
}
