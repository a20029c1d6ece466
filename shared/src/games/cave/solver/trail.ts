// The moves that led to a state. Trails share their beginnings, so thousands of them take little room.

import { directionOf, isGrab, MOVE_BITS, MOVE_MASK, WAIT } from "../controls.ts";

export interface Trail {
  readonly before?: Trail;
  /** A number for each step, which holds every seat's move. */
  readonly steps: readonly number[];
}

export function withMove(teamMove: number, seat: number, move: number): number {
  return (teamMove & ~(MOVE_MASK << (MOVE_BITS * seat))) | (move << (MOVE_BITS * seat));
}

export function moveIn(teamMove: number, seat: number): number {
  return (teamMove >> (MOVE_BITS * seat)) & MOVE_MASK;
}

export function stepsOf(trail: Trail): number[] {
  const parts = [];
  for (let part: Trail | undefined = trail; part; part = part.before) parts.push(part.steps);
  return parts.reverse().flat();
}

/** A move string for each seat. */
export function spell(steps: readonly number[], players: number): string[] {
  const letterOf = (move: number) => (move === WAIT ? "." : (isGrab(move) ? "UDLR" : "udlr")[directionOf(move)]);
  return Array.from({ length: players }, (_, seat) => steps.map((step) => letterOf(moveIn(step, seat))).join(""));
}
