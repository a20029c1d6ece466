import { Events } from "../../../core/events.ts";
import { MAX_SEATS, Presence, packInput } from "../../../core/input.ts";
import { copyState, restoreState, type State } from "../../../core/state.ts";
import { cave } from "../cave.ts";
import { jiffiesLeft } from "../clock.ts";
import type { CaveLevel } from "../level.ts";
import { skipToNextStep, tapFor } from "../look-ahead.ts";
import { DEATHS, POSITION, STATUS, STEP_LENGTH, Status } from "../variables.ts";
import { moveIn, type Trail } from "./trail.ts";

const UNDO_STEPS = 8;

/** A round on the real engine, played a step at a time, whose last few steps can be taken back. */
export class Trial {
  readonly state: State;
  /** Every step so far, also those that were taken back. */
  statesSearched = 0;
  private readonly inputs = new Int32Array(MAX_SEATS);
  private readonly events: Events;
  private readonly past: State[];
  private undoable = 0;
  private before?: Trail;
  private readonly steps: number[] = [];

  constructor(
    level: CaveLevel,
    readonly players: number,
    seed: number,
  ) {
    this.state = cave.start(level, this.inputs.fill(packInput(Presence.here), 0, players), seed);
    this.events = new Events(this.state);
    this.past = Array.from({ length: UNDO_STEPS }, () => copyState(this.state));
  }

  get trail(): Trail {
    return { before: this.before, steps: this.steps.slice() };
  }

  get isPlaying(): boolean {
    return cave.outcome(this.state) === "playing";
  }

  get isWon(): boolean {
    return cave.outcome(this.state) === "won";
  }

  get deaths(): number {
    let deaths = 0;
    for (let seat = 0; seat < this.players; seat++) deaths += this.state.vars[DEATHS + seat];
    return deaths;
  }

  /** At the present pace. */
  get stepsLeft(): number {
    return Math.floor(jiffiesLeft(this.state, this.state.tick) / Math.max(1, this.state.vars[STEP_LENGTH]));
  }

  positionOf(seat: number): number {
    return this.state.vars[POSITION + seat];
  }

  isAlive(seat: number): boolean {
    return this.state.vars[STATUS + seat] === Status.alive;
  }

  resume(state: State, trail?: Trail): void {
    restoreState(this.state, state);
    this.before = trail;
    this.steps.length = 0;
    this.undoable = 0;
  }

  play(teamMove: number): void {
    const { state, inputs, events } = this;
    restoreState(this.past[this.steps.length % UNDO_STEPS], state);
    this.undoable = Math.min(this.undoable + 1, UNDO_STEPS);
    this.steps.push(teamMove);
    this.statesSearched++;

    for (let seat = 0; seat < this.players; seat++) {
      inputs[seat] = packInput(Presence.here, 0, tapFor(moveIn(teamMove, seat)));
    }
    skipToNextStep(state);
    events.clear();
    cave.advance(state, inputs, events);
  }

  /** Takes back as many of that many steps as it can, and says how many that was. */
  undo(steps: number): number {
    const count = Math.min(steps, this.undoable);
    if (count === 0) return 0;
    this.undoable -= count;
    this.steps.length -= count;
    restoreState(this.state, this.past[this.steps.length % UNDO_STEPS]);
    return count;
  }
}
