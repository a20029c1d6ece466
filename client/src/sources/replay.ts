import { Playback } from "#shared/core/replay-playback.ts";
import type { State } from "#shared/core/state.ts";
import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";
import type { OpenedReplay } from "#shared/games/open-replay.ts";
import type { Lobby } from "#shared/net/protocol.ts";
import { Watchers } from "#shared/net/watcher.ts";
import { clamp } from "../views/geometry.ts";
import { lobbyOf, playersAt } from "./replay-lobby.ts";
import type { RoomSource } from "./source.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;
/** Of each frame. While a seek is awaited there is little else to do. */
const SCOUTING_MS = 6;
const SEEKING_MS = 70;

/** A replay as a room that nobody can join. It plays from the start, and only while `update` is called. */
export class ReplaySource implements RoomSource {
  readonly watchers = new Watchers();
  readonly own = [];
  readonly readings = { roundTripMs: 0, leadTicks: 0, bytesDown: 0, bytesUp: 0 };
  readonly trouble = undefined;
  readonly clock = { nowMs: 0, isRacing: false };
  readonly playback: Playback;
  speed = 1;
  isPaused = false;
  /** It stands still while its scrub bar is dragged, and goes on as it was. */
  isHeld = false;
  onChange = (): void => {};

  private readonly emptyLobby: Lobby;
  private soughtTick = 0;
  private updatedAtMs: number | undefined;
  /** On the picture's clock. */
  private dueAtMs = TICK_MS;

  constructor(
    readonly opened: OpenedReplay,
    private readonly realMs = (): number => performance.now(),
  ) {
    this.playback = new Playback(opened.game, opened.level, opened.replay);
    this.emptyLobby = lobbyOf(opened);
  }

  get state(): State {
    return this.playback.head.state;
  }

  get confirmed(): State {
    return this.state;
  }

  get gameId(): string {
    return this.opened.game.id;
  }

  get tick(): number {
    return this.state.tick;
  }

  /** Where it stands, or is on its way to. */
  get wantedTick(): number {
    return this.playback.isSeeking ? this.soughtTick : this.tick;
  }

  get isAtEnd(): boolean {
    return this.playback.head.isAtEnd && !this.playback.isSeeking;
  }

  get lobby(): Lobby {
    const phase = this.isAtEnd ? "ended" : this.isPaused ? "paused" : "playing";
    return { ...this.emptyLobby, phase, players: playersAt(this.playback.head) };
  }

  update(): void {
    const { playback, clock } = this;
    const startMs = this.realMs();
    const elapsedMs = Math.min(startMs - (this.updatedAtMs ?? startMs), MAX_CATCH_UP_TICKS * TICK_MS);
    const { isSeeking } = playback;
    const [wasAtEnd, wasScouted] = [this.isAtEnd, playback.scout.isAtEnd];
    const isRunning = !this.isPaused && !this.isHeld && !wasAtEnd && !isSeeking;
    this.updatedAtMs = startMs;
    clock.nowMs += elapsedMs * (isRunning ? this.speed : Math.min(1, this.speed));
    clock.isRacing = isSeeking || this.isHeld || (isRunning && this.speed > 1);

    if (!isRunning) this.dueAtMs = clock.nowMs + TICK_MS;
    for (; this.dueAtMs <= clock.nowMs && !this.isAtEnd; this.dueAtMs += TICK_MS) {
      this.playTick(clock.nowMs - this.dueAtMs);
    }
    const untilMs = this.realMs() + (isSeeking ? SEEKING_MS : SCOUTING_MS);
    playback.work(() => this.realMs() < untilMs);
    const hasArrived = isSeeking && !playback.isSeeking;
    if (hasArrived || wasAtEnd !== this.isAtEnd || wasScouted !== playback.scout.isAtEnd) this.onChange();
  }

  /** At the end, it starts over. */
  play(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPaused = false;
    this.onChange();
  }

  pause(): void {
    this.isPaused = true;
    this.onChange();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.onChange();
  }

  /** It takes effect in `update`, so that of many in one frame only the last is worked out. */
  seek(tick: number): void {
    const wanted = clamp(tick, 0, this.playback.lastTick);
    this.soughtTick = wanted;
    this.playback.seek((state) => state.tick >= wanted);
    this.onChange();
  }

  /** Pauses, and plays one of the game's steps. */
  stepOn(): void {
    const { game } = this.opened;
    const steps = game.steps(this.state);
    while (!this.playback.isSeeking && !this.isAtEnd && game.steps(this.state) === steps) this.playTick(0);
    this.pause();
  }

  /** Pauses, and goes back to where the step before this one was taken. */
  stepBack(): void {
    const { game } = this.opened;
    const steps = game.steps(this.state) - 1;
    if (!this.playback.isSeeking) {
      this.soughtTick = this.tick;
      this.playback.seek((state) => game.steps(state) >= steps);
    }
    this.pause();
  }

  // Nobody plays here, and nothing is held open.
  press(): void {}
  command(): void {}
  share(): void {}
  leave(): void {}

  private playTick(ageMs: number): void {
    const { head } = this.playback;
    head.advance();
    this.watchers.tell(head.events, ageMs);
  }
}
