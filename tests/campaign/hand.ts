// Steers one digger along a route as a person would: in straight runs, with a pause of chance length
// before each. It sets off only if the run is safe whichever length the pause turns out to have.

import { DX, DY } from "#shared/core/direction.ts";
import { Events } from "#shared/core/events.ts";
import { packInput } from "#shared/core/input.ts";
import { copyState, restoreState } from "#shared/core/state.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { DIAMOND, ELEMENTS, elementOf, has, is, Trait } from "#shared/games/cave/elements.ts";
import { DIAMONDS, POSITION, PRESENCE, QUOTA, STATUS, Status } from "#shared/games/cave/variables.ts";
import { firstRunTo } from "./paths.ts";

/** In steps: 133 to 400 ms. */
const PAUSES = [1, 2, 3];
/** Added to the pause after anything that it has waited for. */
const REACTION_STEPS = 2;
const PATIENCE_STEPS = 30;
const RUNS_AWAY = [..."udlr"].flatMap((move) => [move, move.repeat(2), move.repeat(4)]);

export class Hand {
  /** The word of the route that it is at. */
  word = "";
  private imagined;
  private events;

  /** `said` is what the team has called out, and `random` gives numbers from 0 up to 1. */
  constructor(
    private state,
    private seat,
    private said,
    private random,
  ) {
    this.imagined = copyState(state);
    this.events = new Events(state);
  }

  /** Yields a move for each step. The words are listed in docs/campaign.md. */
  *follow(words) {
    for (this.word of words) yield* this.obey(this.word);
    this.word = "";
    yield* this.until(() => false);
  }

  private get at() {
    return this.state.vars[POSITION + this.seat];
  }

  private *obey(word) {
    const { state, said } = this;
    const { width, cells, vars } = state;
    const [first = Number.NaN, second] = word.match(/\d+/g)?.map(Number) ?? [];
    const cell = second * width + first;
    if (/^\d+,\d+$/.test(word))
      yield* this.goTo(
        (at) => at === cell,
        () => this.at === cell,
      );
    else if (/^\d+,\d+=./.test(word)) yield* this.until(() => word.split("=")[1].includes(tileOf(cells[cell])));
    else if (/^x\d+$/.test(word)) yield* this.runTo(() => first - (this.at % width), "lr");
    else if (/^y\d+$/.test(word)) yield* this.runTo(() => first - Math.floor(this.at / width), "ud");
    else if (/^[UDLR]$/.test(word)) yield* this.pauseAndPlay(word);
    else if (/^[lr]\d+$/.test(word)) yield* this.pauseAndPlay(word[0].repeat(first));
    else if (/^\.\d+$/.test(word)) yield* ".".repeat(first);
    else if (word.startsWith("!")) said.add(word.slice(1));
    else if (word.startsWith("?")) yield* this.until(() => said.has(word.slice(1)));
    else if (/^gather\d*$/.test(word))
      yield* this.goTo(
        (at) => is(cells[at], DIAMOND),
        () => vars[DIAMONDS] >= (first || vars[QUOTA]),
      );
    else if (word === "exit")
      yield* this.goTo(
        (at) => has(cells[at], Trait.openExit),
        () => false,
      );
    else throw new Error(`a route has no word "${word}"`);
  }

  private *until(isMet) {
    if (isMet()) return;
    while (!isMet()) yield* this.playSafest("");
    yield* ".".repeat(REACTION_STEPS);
  }

  private *goTo(isGoal, isDone) {
    for (let waited = 0; !isDone(); ) {
      const { at } = this;
      const run = firstRunTo(this.state, at, isGoal);
      // A way that stays unsafe is given up for a step to any side.
      yield* this.playSafest(run && waited > PATIENCE_STEPS ? "udlr"[Math.floor(4 * this.random())] : run);
      waited = this.at === at ? waited + 1 : 0;
    }
  }

  /** Straight on, pushing what it can, and leaning on what it cannot until that gives way. */
  private *runTo(distance, [back, forth]) {
    while (distance() !== 0) {
      const move = distance() < 0 ? back : forth;
      const run = move.repeat(Math.abs(distance()));
      yield* this.playSafest(run);
      for (let left = run.length; left > 0 && distance() !== 0 && this.isBlocked(move); left--) yield move;
    }
  }

  private isBlocked(move) {
    const direction = "udlr".indexOf(move);
    const ahead = this.state.cells[this.at + DX[direction] + DY[direction] * this.state.width];
    return !has(ahead, Trait.soft | Trait.treasure | Trait.enemy) && this.survives(move, 0);
  }

  /** As much of the run as is safe. Failing that it waits a step, or if that is not safe either, runs away. */
  private *playSafest(run) {
    const isSafe = (moves) => PAUSES.every((pause) => this.survives(moves, pause));
    const part = [...run].map((_, cut) => run.slice(cut)).find(isSafe);
    const moves = part ?? (this.survives("", 2 * PAUSES.length) ? undefined : RUNS_AWAY.find(isSafe));
    yield* moves ? this.pauseAndPlay(moves) : ".";
  }

  private *pauseAndPlay(moves) {
    yield* ".".repeat(PAUSES[Math.floor(this.random() * PAUSES.length)]) + moves;
  }

  /** With the others standing still, and with time left at the end for the longest pause. */
  private survives(moves, pause) {
    const { imagined: state, events } = this;
    restoreState(state, this.state);
    const inputs = state.vars.slice(PRESENCE, PRESENCE + cave.maxSeats).map((presence) => packInput(presence));
    const idle = inputs[this.seat];
    for (const move of ".".repeat(pause) + moves + ".".repeat(PAUSES.length + 1)) {
      inputs[this.seat] = idle | packInput(0, 0, cave.moves.get(move).pressed);
      const step = cave.steps(state);
      while (cave.steps(state) === step && !cave.isOver(state)) {
        cave.advance(state, inputs, events);
        inputs[this.seat] = idle;
      }
      if (state.vars[STATUS + this.seat] === Status.down) return false;
    }
    return true;
  }
}

function tileOf(cell) {
  return ELEMENTS[elementOf(cell)].tile.replace(" ", "_");
}
