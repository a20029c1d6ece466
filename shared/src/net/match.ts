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
import { copyState, type State } from "../core/state.ts";
import { InputBuffer } from "./input-buffer.ts";
import { changeCountOf, changesOf, type Moment } from "./moment.ts";
import type { StampedInput } from "./protocol.ts";

/** One round, without sockets or timers. Whoever drives it calls `tick`. */
export class Match implements Scene {
  readonly state: State;
  readonly inputs = new Int32Array(MAX_SEATS);
  readonly serials = new Int32Array(MAX_SEATS);
  readonly events: Events;
  /** 0, unless the round is taken over. */
  readonly startTick: number;
  /** The seats that are taken, in the order that they were. */
  seats: readonly number[] = [];
  private readonly buffers: (InputBuffer | undefined)[] = Array(MAX_SEATS).fill(undefined);
  private readonly recording = new Recording();
  /** Seats that were left in this round, the latest first. */
  private readonly vacated: number[];

  constructor(
    readonly game: Game,
    readonly level: Level,
    seats: readonly number[],
    private readonly seed = level.seed,
    readonly houseRules = NO_HOUSE_RULES,
    /** The moment of a replay that it goes on from. */
    readonly takenOver?: Moment,
  ) {
    this.startTick = takenOver?.tick ?? 0;
    for (const seat of seats) {
      this.take(seat, this.startTick);
      this.inputs[seat] = packInput(Presence.here);
    }
    this.state = takenOver ? copyState(takenOver.state) : game.start(level, this.inputs, seed, houseRules);
    this.events = new Events(this.state);
    this.recording.add(this.startTick, takenOver?.inputs ?? this.inputs);
    this.vacated = takenOver?.seats.filter((seat) => !seats.includes(seat)) ?? [];
  }

  /** On its first tick every key is let go, a seat that nobody has taken is left, and a new one is joined. */
  static takeOver(game: Game, moment: Moment, seats: readonly number[]): Match {
    return new Match(game, moment.level, seats, moment.seed, moment.houseRules, moment);
  }

  get isOver(): boolean {
    return this.game.isOver(this.state);
  }

  get isFull(): boolean {
    return this.seats.length === this.game.maxSeats;
  }

  /** Past that the round goes on, but its recording grows no more. */
  get fitsInReplay(): boolean {
    const earlierChanges = this.takenOver ? changeCountOf(this.takenOver) : 0;
    return this.state.tick <= MAX_REPLAY_TICKS && earlierChanges + this.recording.count <= MAX_RECORDED_INPUTS;
  }

  /**
   * Takes a seat, if there is one. A seat that was left goes first, along with whatever befell
   * its last player, so that leaving and joining again is no way to a fresh start. Of several
   * such seats, a player who names the one they had gets it back.
   */
  join(formerSeat = -1): number | undefined {
    if (this.isFull) return undefined;
    let [seat = 0] = this.vacated.splice(Math.max(0, this.vacated.indexOf(formerSeat)), 1);
    while (this.buffers[seat]) seat++;
    this.take(seat, this.state.tick);
    return seat;
  }

  leave(seat: number): void {
    if (!this.buffers[seat]) return;
    this.buffers[seat] = undefined;
    this.seats = this.seats.filter((other) => other !== seat);
    this.vacated.unshift(seat);
  }

  /** Gives the tick on which the input will be played, if it will be as it was sent. */
  receive(seat: number, input: StampedInput): number | undefined {
    return this.buffers[seat]?.receive(input, this.state.tick);
  }

  /** Releases a seat's keys and forgets the inputs that it has not played, which would be stale later. */
  letGo(seat: number): void {
    this.buffers[seat]?.letGo();
    this.serials[seat] = 0;
  }

  setAway(seat: number, isAway: boolean): void {
    this.buffers[seat]?.setAway(isAway, this.state.tick);
  }

  /** Shields everyone for a moment, to see where they stand. */
  welcomeBack(): void {
    for (const buffer of this.buffers) buffer?.welcomeBack(this.state.tick);
  }

  tick(): void {
    this.events.clear();
    if (this.isOver) return;
    const tick = this.state.tick + 1;
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      const buffer = this.buffers[seat];
      this.inputs[seat] = buffer?.take(tick) ?? EMPTY_SEAT;
      this.serials[seat] = buffer?.serial ?? 0;
    }
    if (this.fitsInReplay) this.recording.add(tick, this.inputs);
    this.game.advance(this.state, this.inputs, this.events);
  }

  /** The round so far, from tick 0 even if it was taken over. */
  toReplay(): Replay {
    if (!this.fitsInReplay) throw new Error(TOO_LONG_TO_REPLAY);
    const replay: Replay = {
      game: this.game.id,
      rules: this.game.rulesVersion,
      level: { name: this.level.name, text: this.level.text, difficulty: this.level.difficulty },
      seed: this.seed,
      houseRules: this.houseRules,
      inputs: this.recording.changes,
      result: resultOf(this.game, this.state),
    };
    const { takenOver } = this;
    if (!takenOver) return replay;
    const { rules, crew, tick } = takenOver;
    const inputs = changesOf(takenOver).concat(replay.inputs.filter(([at]) => at > tick));
    return { ...replay, rules, inputs, crew, takenOverAt: tick };
  }

  private take(seat: number, tick: number): void {
    this.buffers[seat] = new InputBuffer(tick);
    this.seats = [...this.seats, seat];
  }
}
