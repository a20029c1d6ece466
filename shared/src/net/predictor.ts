import { Events } from "../core/events.ts";
import { applyFrame, type Scene } from "../core/frame.ts";
import type { Engine } from "../core/game.ts";
import { EMPTY_SEAT, heldOf, MAX_SEATS, Presence, presenceOf, pressedOf } from "../core/input.ts";
import { copyState, restoreState, type State } from "../core/state.ts";
import { TICK_MS } from "../core/time.ts";
import { EventLedger } from "./event-ledger.ts";
import { PendingInputs } from "./pending-inputs.ts";
import { MAX_QUIET_TICKS, type StampedInput } from "./protocol.ts";
import type { Watcher } from "./watcher.ts";

/** Where a client's clock stands, and how many ticks the server's word on a tick may take to come. */
export interface Now {
  readonly tick: number;
  readonly patienceTicks: number;
}

/**
 * Runs the whole game ahead of the last confirmed state, and again from there whenever the server
 * has spoken. If it is never asked to run ahead, it shows the frames as they come.
 */
export class Predictor {
  /** What is on show. */
  readonly state: State;
  /** Unlike the state's own, it goes on where a round is predicted to be over. */
  tick: number;
  /** The server's word is overdue, so the picture stands still rather than stray further. */
  isWaiting = false;

  private readonly before: State;
  private readonly inputs: Int32Array;
  private readonly events: Events;
  private readonly ledger = new EventLedger();
  private readonly pending = Array.from({ length: MAX_SEATS }, () => new PendingInputs());
  private mustRollBack = true;
  /** By this tick the server is sure to have something to say. */
  private dueTick = 0;

  constructor(
    readonly confirmed: Scene,
    private readonly watcher: Required<Watcher>,
    /** Whether a seat's buttons are at this screen. */
    private readonly isOwn: (seat: number) => boolean,
  ) {
    this.state = copyState(confirmed.state);
    this.before = copyState(confirmed.state);
    this.tick = confirmed.state.tick;
    this.inputs = confirmed.inputs.slice();
    this.events = new Events(confirmed.state);
  }

  takeFrame(bytes: Uint8Array, now: Now, ageMs = 0): void {
    const { confirmed, watcher } = this;
    applyFrame(confirmed, bytes);
    // Frames from far ahead are a backlog too, met by a clock that stopped while the device slept.
    const isRecent = Math.abs(now.tick - confirmed.state.tick) <= now.patienceTicks;
    const isFirstSight = confirmed.state.tick > this.tick;
    this.followConfirmed();
    if (isFirstSight && isRecent) watcher.onTick(confirmed.events, ageMs);
    confirmed.inputs.forEach((input, seat) => {
      if (!this.isOwn(seat)) watcher.onButtons(seat, { held: heldOf(input), pressed: pressedOf(input) });
    });
    confirmed.events.forEach((kind, at, detail) => {
      if (this.ledger.confirm(kind, at, detail) && isRecent) watcher.onEvent(kind, at, detail);
    });
  }

  /** The server has played up to `tick`, and nothing has happened since its last frame. */
  takeQuiet(tick: number): void {
    this.confirmed.state.tick = Math.max(this.confirmed.state.tick, tick);
    this.followConfirmed();
  }

  /** An input that the server has yet to play: our own, or a teammate's. Without one, a seat keeps what it holds. */
  expect(seat: number, input: StampedInput): void {
    this.pending[seat].add(input);
    this.mustRollBack ||= input.tick <= this.tick;
  }

  /** The server's time has stopped or started, and it has dropped the inputs that it had. */
  expectNothing(): void {
    for (const inputs of this.pending) inputs.clear();
    this.mustRollBack = true;
  }

  show(game: Engine, now: Now): void {
    const target = Math.max(Math.floor(now.tick), this.confirmed.state.tick);
    if (this.mustRollBack || target < this.tick) this.rollBack(game, Math.min(target, this.tick), now);
    while (this.tick < Math.min(target, this.dueTick + now.patienceTicks)) {
      this.playTick(game);
      this.watcher.onTick(this.events, (now.tick - this.tick) * TICK_MS);
      this.tellEvents(now);
    }
    this.isWaiting = this.tick < target;
  }

  private followConfirmed(): void {
    const { state, serials } = this.confirmed;
    for (const [seat, inputs] of this.pending.entries()) inputs.confirm(serials[seat], state.tick);
    this.mustRollBack = true;
    if (state.tick <= this.tick) return;
    restoreState(this.state, state);
    this.tick = state.tick;
  }

  /** Goes back to the confirmed state, and plays up to `tick` again with what is known now. */
  private rollBack(game: Engine, tick: number, now: Now): void {
    const { state, before } = this;
    restoreState(before, state);
    restoreState(state, this.confirmed.state);
    this.tick = state.tick;
    this.dueTick = state.tick + MAX_QUIET_TICKS;
    for (const [seat, inputs] of this.pending.entries()) inputs.rewind(heldOf(this.confirmed.inputs[seat]));
    this.ledger.beginRun(state.tick);
    this.mustRollBack = false;
    while (this.tick < tick) {
      this.playTick(game);
      this.tellEvents(now);
    }
    if (state.cells.some((cell, at) => cell !== before.cells[at])) this.watcher.onCorrection(before);
  }

  /** Everyone is shielded: only the server kills. */
  private playTick(game: Engine): void {
    this.tick++;
    this.confirmed.inputs.forEach((input, seat) => {
      const isAway = presenceOf(input) === Presence.away && !this.isOwn(seat);
      const presence = isAway ? Presence.away : Presence.shielded;
      this.inputs[seat] = input === EMPTY_SEAT ? EMPTY_SEAT : this.pending[seat].take(this.tick, presence);
    });
    this.events.clear();
    game.advance(this.state, this.inputs, this.events);
    if (this.events.count > 0) this.dueTick = Math.min(this.dueTick, this.tick);
  }

  private tellEvents(now: Now): void {
    const isRecent = now.tick - this.tick <= now.patienceTicks;
    this.events.forEach((kind, at, detail) => {
      if (this.ledger.predict(this.tick, kind, at, detail) && isRecent) this.watcher.onEvent(kind, at, detail);
    });
  }
}
