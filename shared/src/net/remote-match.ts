import { type Scene, tickOfFrame } from "../core/frame.ts";
import type { Engine } from "../core/game.ts";
import type { Buttons } from "../core/input.ts";
import type { State } from "../core/state.ts";
import { TICK_MS } from "../core/time.ts";
import { MAX_LEAD_TICKS } from "./input-buffer.ts";
import { JitterBuffer } from "./jitter-buffer.ts";
import { LeadClock } from "./lead-clock.ts";
import {
  decodeRound,
  decodeSignal,
  decodeTime,
  decodeTipOff,
  encodeInput,
  type Letter,
  UNASKED,
  unbundle,
} from "./messages.ts";
import { OwnKeys } from "./own-keys.ts";
import { type Now, Predictor } from "./predictor.ts";
import { MAX_QUIET_TICKS, nextSerial, REPEAT_HELD_MS, REPEAT_IDLE_MS, ServerMessage } from "./protocol.ts";
import { Watchers } from "./watcher.ts";

/** Each answer costs the server a message, so a clock that has enough to go on asks seldom. */
const ASK_EVERY_MS = 500;
const ASK_AT_FIRST_EVERY_MS = 100;
/** A shorter wait for the server is a hiccup, and loses no tap. */
const OUTAGE_AFTER_MS = 1000;

/**
 * A match that runs on a server, as one client follows it and plays in it. It has no socket or
 * timer: whoever drives it hands it the bytes and the time.
 */
export class RemoteMatch {
  readonly watchers = new Watchers();
  readonly clock = new LeadClock();
  /** Set it before the snapshot comes. A spectator has none. */
  seat: number | undefined;
  /** The game that `state` belongs to. */
  gameId: string | undefined;

  /** Where two share a screen, the first player's match draws it, and each of the two knows the other. */
  private first: RemoteMatch | undefined;
  private second: RemoteMatch | undefined;
  private readonly keys = new OwnKeys();
  private readonly buffer = new JitterBuffer();
  private predictor: Predictor | undefined;
  private send: ((input: Uint8Array) => void) | undefined;
  private isRunning = false;
  /** On this connection. */
  private hasSnapshot = false;
  private wasBlind = false;
  /** The tick after which play starts or resumes. */
  private startTick = 0;
  private seenBytes = 0;
  private sentAtMs = -Infinity;
  private heardAtMs = -Infinity;
  /** One at a time, so that a stall counts as one slow trip and not as many. */
  private question = { serial: 0, atMs: -Infinity, isOpen: false };

  /** Until `games` has a round's engine, frames are shown as they come. Only the benchmark and tests turn prediction off. */
  constructor(
    private readonly games: Pick<ReadonlyMap<string, Engine>, "get">,
    private readonly predicts = true,
  ) {}

  /** What is on show. A new object after each snapshot. */
  get state(): State | undefined {
    return this.predictor?.state;
  }

  get confirmed(): Scene | undefined {
    return this.predictor?.confirmed;
  }

  get tick(): number {
    return this.predictor?.tick ?? 0;
  }

  /** How far the picture is ahead of the server. */
  get leadTicks(): number {
    return this.runsAhead && this.isRunning ? this.clock.leadTicks : 0;
  }

  /** The tick for a clock on screen, which also runs through the quiet ticks that a spectator hears nothing of. */
  tickAt(nowMs: number): number {
    const isGuess = !this.runsAhead && this.isRunning && this.send && this.tick > this.startTick;
    return this.tick + (isGuess ? Math.min(Math.floor((nowMs - this.heardAtMs) / TICK_MS), MAX_QUIET_TICKS) : 0);
  }

  /** Predicts the presses of a second player at this screen, who has a connection of their own, as it does ours. */
  shareScreenWith(second: RemoteMatch | undefined): void {
    this.second = second;
    if (second) second.first = this;
  }

  /** Starts on a new connection. The first input asks the server for a snapshot. */
  open(send: (input: Uint8Array) => void, nowMs: number): void {
    this.send = send;
    this.isRunning = false;
    this.hasSnapshot = false;
    this.seenBytes = 0;
    this.wake();
    this.keys.serial = 0;
    this.sendInput(0, nowMs);
  }

  /** The picture stays as it is. Keys are still followed, but a press is not saved up. */
  close(): void {
    this.send = undefined;
    this.question.isOpen = false;
  }

  /** The device has slept, and its clock may have too. The next update asks the time. */
  wake(): void {
    this.question = { serial: nextSerial(this.question.serial), atMs: -Infinity, isOpen: false };
  }

  /** How long the server has owed an answer and sent nothing at all. */
  silenceMs(nowMs: number): number {
    return this.question.isOpen ? nowMs - Math.max(this.question.atMs, this.heardAtMs) : 0;
  }

  /** The picture stands still for want of the server's word. */
  get isWaiting(): boolean {
    return this.predictor?.isWaiting ?? false;
  }

  /** The picture is missing or seconds old. Keys count for nothing meanwhile, and the player soon goes away. */
  isBlind(nowMs: number): boolean {
    const behindMs = this.isWaiting ? (this.now(nowMs).tick - this.tick) * TICK_MS : 0;
    return !this.hasSnapshot || Math.max(behindMs, this.silenceMs(nowMs)) > OUTAGE_AFTER_MS;
  }

  receive(type: number, bytes: Uint8Array, nowMs: number): void {
    this.heardAtMs = nowMs;
    // First, so that a tick whose time has come is shown as a move and not as a correction.
    this.show(nowMs);
    for (const letter of unbundle(type, bytes)) this.take(letter, nowMs);
  }

  press(buttons: Buttons, nowMs: number): void {
    // Also with no seat, or a key that was down as a turn ended would still be so in the next.
    this.keys.set(buttons, nowMs);
    if (this.seat === undefined) return;
    (this.first ?? this).watchers.onButtons(this.seat, buttons);
    this.sendChange(buttons.pressed, nowMs);
  }

  /** Call before every drawing, and at least 50 times a second. */
  update(nowMs: number): void {
    this.sendChange(0, nowMs);
    const isEager = (this.keys.held !== 0 && this.seat !== undefined) || this.question.isOpen;
    const isRepeatDue = nowMs - this.sentAtMs >= (isEager ? REPEAT_HELD_MS : REPEAT_IDLE_MS);
    if (isRepeatDue || this.mayAsk(nowMs, REPEAT_IDLE_MS)) this.sendInput(0, nowMs);
    this.show(nowMs);
  }

  private get runsAhead(): boolean {
    return this.predicts && this.seat !== undefined;
  }

  private readonly isOwn = (seat: number): boolean => seat === this.seat || seat === this.second?.seat;

  private now(nowMs: number): Now {
    const tick = this.isRunning ? this.clock.tickAt(nowMs) : (this.confirmed?.state.tick ?? 0);
    const roundTripTicks = Math.ceil(Math.min(this.clock.roundTripMs, OUTAGE_AFTER_MS) / TICK_MS);
    return { tick, patienceTicks: roundTripTicks + MAX_LEAD_TICKS };
  }

  private show(nowMs: number): void {
    if (this.seat === undefined) this.buffer.release(nowMs);
    else this.buffer.flush();
    const game = this.gameId && this.games.get(this.gameId);
    if (game && this.send && this.runsAhead) this.predictor?.show(game, this.now(nowMs));
  }

  private take({ type, bytes }: Letter, nowMs: number): void {
    if (type === ServerMessage.snapshot) {
      this.takeSnapshot(bytes);
    } else if (type === ServerMessage.frame) {
      this.seenBytes += bytes.length;
      const now = this.now(nowMs);
      const play = (ageMs: number): void => this.predictor?.takeFrame(bytes, now, ageMs);
      if (this.seat === undefined) this.buffer.add(tickOfFrame(bytes), nowMs, play);
      else play(0);
    } else if (type === ServerMessage.tipOff) {
      const { seat, ...input } = decodeTipOff(bytes);
      if (!this.isOwn(seat)) this.predictor?.expect(seat, input);
    } else if (type === ServerMessage.signal) {
      const { seat, signal } = decodeSignal(bytes);
      this.watchers.onSignal(seat, signal);
    } else {
      this.takeTime(bytes, nowMs);
    }
  }

  private takeSnapshot(bytes: Uint8Array): void {
    const { gameId, scene } = decodeRound(bytes);
    this.buffer.flush();
    this.gameId = gameId;
    this.predictor = new Predictor(scene, this.watchers, this.isOwn);
    this.hasSnapshot = true;
    this.isRunning = false;
  }

  private takeTime(bytes: Uint8Array, nowMs: number): void {
    const { answers, tick, isRunning, unframedTicks, heldMs } = decodeTime(bytes);
    const { question, clock } = this;
    if (answers === UNASKED) {
      this.buffer.flush();
      this.isRunning = isRunning;
      this.startTick = Math.max(tick, this.confirmed?.state.tick ?? 0);
      clock.restart(tick, nowMs);
      this.predictor?.expectNothing();
      this.keys.mustResend = true;
      // A question to a server that was skipping us goes unanswered.
      question.isOpen = false;
    } else if (answers === question.serial) {
      question.isOpen = false;
      if (isRunning) clock.takeAnswer(tick, question.atMs, nowMs, heldMs);
      else clock.takeRoundTrip(nowMs - question.atMs);
    }
    this.buffer.addBehind(() => this.predictor?.takeQuiet(tick - unframedTicks));
  }

  private stampAt(nowMs: number): number {
    // Two clocks never quite agree, and a tick that is on show already would have to be corrected.
    const shown = this.isRunning && this.first?.isRunning ? this.first.now(nowMs).tick : -Infinity;
    const tick = Math.floor(Math.max(this.now(nowMs).tick, shown)) + 1;
    // Without prediction an input is for whenever it arrives, which a stamp that is a little late says.
    return this.runsAhead ? tick : tick - MAX_LEAD_TICKS;
  }

  private sendChange(keyPressed: number, nowMs: number): void {
    const { keys, seat } = this;
    if (!this.send || seat === undefined) return;
    const tick = this.stampAt(nowMs);
    // The server drops a press from before play begins, so it must not be predicted either.
    const hasBegun = this.isRunning && (!this.runsAhead || tick > this.startTick);
    const isBlind = this.isBlind(nowMs);
    keys.mustResend ||= this.wasBlind && !isBlind;
    this.wasBlind = isBlind;
    const pressed = hasBegun && !isBlind ? keyPressed : 0;
    if (!keys.takeChange(pressed, nowMs)) return;
    const input = { tick: Math.max(tick, this.startTick + 1), held: keys.held, pressed, serial: keys.serial };
    this.predictor?.expect(seat, input);
    this.first?.predictor?.expect(seat, input);
    this.sendInput(pressed, nowMs);
  }

  private mayAsk(nowMs: number, everyMs: number): boolean {
    const isLearning = this.isRunning && this.runsAhead && this.clock.wantsTrips;
    return !this.question.isOpen && nowMs - this.question.atMs >= (isLearning ? ASK_AT_FIRST_EVERY_MS : everyMs);
  }

  private sendInput(pressed: number, nowMs: number): void {
    if (!this.send) return;
    const isAsking = this.mayAsk(nowMs, ASK_EVERY_MS);
    if (isAsking) this.question = { serial: nextSerial(this.question.serial), atMs: nowMs, isOpen: true };
    const { serial } = this.keys;
    const held = this.seat === undefined ? 0 : this.keys.held;
    const asks = isAsking ? this.question.serial : UNASKED;
    this.sentAtMs = nowMs;
    const [tick, isBlind] = [this.stampAt(nowMs), this.isBlind(nowMs)];
    this.send(encodeInput({ tick, held, pressed, serial, asks, seenBytes: this.seenBytes, isBlind }));
  }
}
