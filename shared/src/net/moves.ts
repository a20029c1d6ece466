import type { Buttons } from "../core/input.ts";
import type { Match } from "./match.ts";

const WAIT = { held: 0, pressed: 0 };

/**
 * Plays a match from a move string per seat, one character a step, until it is over or has had
 * `steps` steps. A seat whose moves have run out waits.
 */
export function playMoves(match: Match, moves: readonly string[], steps: number): void {
  const { game, state } = match;
  for (let step = game.steps(state); step < steps && !match.isOver; step++) {
    queueMoves(match, moves);
    while (game.steps(state) === step && !match.isOver) match.tick();
  }
}

/** Hands the match each seat's move for its next step, and gives their buttons. */
export function queueMoves(match: Match, moves: readonly string[]): Buttons[] {
  const { game, state } = match;
  return moves.map((seatMoves, seat) => {
    const buttons = game.moves.get(seatMoves[game.steps(state)]) ?? WAIT;
    match.receive(seat, { ...buttons, tick: state.tick + 1 });
    return buttons;
  });
}
