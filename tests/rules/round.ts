// What the pictures of every game share: a match that a test plays in a chain of calls.

import { playMoves } from "#shared/net/moves.ts";

/** Each game's picture.ts adds a `picture` of the state, and its own way to press buttons. */
export class Round {
  /** `onEvent` hears of every event as it happens. */
  constructor(match, onEvent) {
    this.match = match;
    this.state = match.state;
    const tick = match.tick.bind(match);
    match.tick = () => {
      tick();
      match.events.forEach(onEvent);
    };
  }

  /** Plays one move string per seat, for as many steps as the longest has moves. */
  play(...moves) {
    const done = ".".repeat(this.match.game.steps(this.state));
    const fromStart = moves.map((seatMoves) => done + seatMoves);
    playMoves(this.match, fromStart, Math.max(...fromStart.map(({ length }) => length)));
    return this;
  }

  wait(steps) {
    return this.play(".".repeat(steps));
  }

  ticks(count) {
    for (let i = 0; i < count; i++) this.match.tick();
    return this;
  }

  /** After a number of steps, or after a move string (or one for each seat). */
  pictureAfter(moves) {
    return (typeof moves === "number" ? this.wait(moves) : this.play(...[moves].flat())).picture;
  }

  /** Of the players in the taken seats. */
  get states() {
    return this.match.seats.toSorted().map((seat) => this.summary.players[seat].state);
  }

  get summary() {
    return this.match.game.summarise(this.state);
  }

  get outcome() {
    return this.match.game.outcome(this.state);
  }
}

export function inFrame(picture) {
  const wall = "#".repeat(picture[0].length + 2);
  return [wall, ...picture.map((row) => `#${row}#`), wall];
}

export function withoutFrame(rows, thickness) {
  const inside = (list) => list.slice(thickness, list.length - thickness);
  return inside(rows).map(inside);
}
