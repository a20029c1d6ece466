import type { Match } from "./match.ts";

const WAIT = { held: 0, pressed: 0 };

/**
 * Plays a match from a move string per seat, one character a step, until it is over or has had
 * `steps` steps. A seat whose moves have run out waits.
 */
export function playMoves(match: Match, moves: readonly string[], steps: number): void {
  const { game, state } = match;
  for (let step = game.steps(state); step < steps && !match.isOver; step++) {
    moves.forEach((seatMoves, seat) => {
      match.receive(seat, { ...(game.moves.get(seatMoves[step]) ?? WAIT), tick: state.tick + 1 });
    });
    while (game.steps(state) === step && !match.isOver) match.tick();
  }
}
