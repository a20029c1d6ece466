// Where to draw players and ghosts between their moves, from the state alone. `tick` may be a fraction.

import { DX, DY } from "../../core/direction.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";
import { isOpen } from "./cells.ts";
import * as Var from "./variables.ts";

/** In cells. In a tunnel it lies up to a cell outside the maze, and the rest shows at the opposite edge. */
interface Glide {
  readonly x: number;
  readonly y: number;
  readonly direction: number;
}

/** Nobody knows a player's next move, so it glides into its cell after the last one. */
export function glideOfPlayer(state: State, seat: number, tick: number): Glide {
  const { vars } = state;
  const movedTick = vars[Var.MOVED_TICK + seat];
  const behind = movedTick === 0 ? 0 : 1 - shareOf(tick - movedTick, vars[Var.PLAYER_PACE]);
  return along(state, vars[Var.POSITION + seat], vars[(behind > 0 ? Var.CAME : Var.FACING) + seat], -behind);
}

/** A ghost crosses its cell from edge to edge, so it is always seen in the cell where it catches. */
export function glideOfGhost(state: State, ghost: number, tick: number): Glide {
  const { vars } = state;
  const [at, pace] = [vars[Var.GHOST_POSITION + ghost], vars[Var.GHOST_PACE + ghost]];
  const eatenTick = vars[Var.GHOST_EATEN_TICK + ghost];
  const lastTick = eatenTick || state.tick;
  const movedTick = lastTick - (lastTick % pace);
  const ahead = shareOf((eatenTick || tick) - movedTick, pace) - 0.5;
  const facing = vars[Var.GHOST_FACING + ghost];
  const isStill = !isOpen(state, at, facing) || (movedTick === 0 && ahead < 0);
  if (isStill) return along(state, at, facing, 0);
  return along(state, at, ahead < 0 ? vars[Var.GHOST_CAME + ghost] : facing, ahead);
}

function shareOf(ticks: number, pace: number): number {
  return Math.min(Math.max(ticks / pace, 0), 1);
}

function along(state: State, at: number, direction: number, cells: number): Glide {
  return { x: columnOf(state, at) + DX[direction] * cells, y: rowOf(state, at) + DY[direction] * cells, direction };
}
