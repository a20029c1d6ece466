import { Events } from "../core/events.ts";
import type { Scene } from "../core/frame.ts";
import { type Game, NO_HOUSE_RULES } from "../core/game.ts";
import { EMPTY_SEAT, MAX_SEATS, Presence, packInput } from "../core/input.ts";
import type { Level } from "../core/level.ts";
import {
  MAX_RECORDED_INPUTS,
  MAX_REPLAY_TICKS,
  Recording,
  type Replay,
  resultOf,
  TOO_LONG_TO_REPLAY,
} from "../core/replay.ts";
import type { State } from "../core/state.ts";
import { InputBuffer } from "./input-buffer.ts";
import type { StampedInput } from "./protocol.ts";

/** One round, without sockets or timers. Whoever drives it calls `tick`. */
export class Match implements Scene {
  readonly state: State;
  readonly inputs = new Int32Array(MAX_SEATS);
  readonly serials = new Uint8Array(MAX_SEATS);
  readonly events: Events;
  private readonly buffers = new Map<number, InputBuffer>();
  private readonly recording = new Recording();
  /** Seats that were left in this round, the latest first. */
  private readonly vacated: number[] = [];

  constructor(
    readonly game: Game,
    readonly level: Level,
    seats: readonly number[],
    private readonly seed = level.seed,
    readonly houseRules = NO_HOUSE_RULES,
  ) {
    for (const seat of seats) {
      this.buffers.set(seat, new InputBuffer(0));
      this.inputs[seat] = packInput(Presence.here);
    }
    this.state = game.start(level, this.inputs, seed, houseRules);
    this.events = new Events(this.state);
    this.recording.add(0, this.inputs);
  }

  get isOver(): boolean {
    return this.game.isOver(this.state);
  }

  get isFull(): boolean {
    return this.buffers.size === this.game.maxSeats;
  }

  /** Past that the round goes on, but its recording grows no more. */
  get fitsInReplay(): boolean {
    return this.state.tick <= MAX_REPLAY_TICKS && this.recording.changes.length <= MAX_RECORDED_INPUTS;
  }

  get seats(): number[] {
    return [...this.buffers.keys()];
  }

  /**
   * Takes a seat, if there is one. A seat that was left goes first, along with whatever befell
   * its last player, so that leaving and joining again is no way to a fresh start. Of several
   * such seats, a player who names the one they had gets it back.
   */
  join(formerSeat = -1): number | undefined {
    if (this.isFull) return undefined;
    let [seat = 0] = this.vacated.splice(Math.max(0, this.vacated.indexOf(formerSeat)), 1);
    while (this.buffers.has(seat)) seat++;
    this.buffers.set(seat, new InputBuffer(this.state.tick));
    return seat;
  }

  leave(seat: number): void {
    if (this.buffers.delete(seat)) this.vacated.unshift(seat);
  }

  /** Gives the tick on which the input will be played, if it will be as it was sent. */
  receive(seat: number, input: StampedInput): number | undefined {
    return this.buffers.get(seat)?.receive(input, this.state.tick);
  }

  /** Releases a seat's keys and forgets the inputs that it has not played, which would be stale later. */
  letGo(seat: number): void {
    this.buffers.get(seat)?.letGo();
    this.serials[seat] = 0;
  }

  setAway(seat: number, isAway: boolean): void {
    this.buffers.get(seat)?.setAway(isAway, this.state.tick);
  }

  /** Shields everyone for a moment, to see where they stand. */
  welcomeBack(): void {
    for (const buffer of this.buffers.values()) buffer.welcomeBack(this.state.tick);
  }

  tick(): void {
    this.events.clear();
    if (this.isOver) return;
    const tick = this.state.tick + 1;
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      const buffer = this.buffers.get(seat);
      this.inputs[seat] = buffer?.take(tick) ?? EMPTY_SEAT;
      this.serials[seat] = buffer?.serial ?? 0;
    }
    if (this.fitsInReplay) this.recording.add(tick, this.inputs);
    this.game.advance(this.state, this.inputs, this.events);
  }

  /** The round so far. */
  toReplay(): Replay {
    if (!this.fitsInReplay) throw new Error(TOO_LONG_TO_REPLAY);
    return {
      game: this.game.id,
      rules: this.game.rulesVersion,
      level: { name: this.level.name, text: this.level.text, difficulty: this.level.difficulty },
      seed: this.seed,
      houseRules: this.houseRules,
      inputs: [...this.recording.changes],
      result: resultOf(this.game, this.state),
    };
  }
}
