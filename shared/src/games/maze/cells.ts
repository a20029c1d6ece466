// The maze's grid holds only what stays put. Players and ghosts are in its variables.

import { DX, DY } from "../../core/direction.ts";
import { columnOf, rowOf, type State } from "../../core/state.ts";

export const WALL = 0;
export const PATH = 1;
export const COIN = 2;
export const BIG_COIN = 3;

/** By cell code. */
export const TILE_OF_CELL = "# .O";
export const POINTS_OF_CELL: readonly number[] = [0, 0, 1, 5];

export type Floor = Pick<State, "width" | "height" | "cells">;

export function isCoin(cell: number): boolean {
  return cell >= COIN;
}

/** Past an edge lies the opposite edge, so two openings that face each other are a tunnel. */
export function neighbour(floor: Floor, at: number, direction: number): number {
  const { width, height } = floor;
  const x = (columnOf(floor, at) + DX[direction] + width) % width;
  return ((rowOf(floor, at) + DY[direction] + height) % height) * width + x;
}

export function isOpen(floor: Floor, at: number, direction: number): boolean {
  return floor.cells[neighbour(floor, at, direction)] !== WALL;
}
