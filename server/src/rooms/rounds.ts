import { atDifficulty, type Level } from "#shared/core/level.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import type { Phase, StampedInput } from "#shared/net/protocol.ts";
import type { Catalogue } from "../levels/catalogue.ts";

/** Short, so that a retry is under way in less than two seconds. */
const COUNTDOWN_BEAT_TICKS = TICKS_PER_SECOND / 2;
export const COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS;

/**
 * A room's way from round to round, without sockets or timers:
 *
 *     lobby ─countdown─► playing ─► ended ─► lobby
 *                         │   ▲
 *                         ▼   countdown
 *                         paused
 *
 * There is always a match. In the lobby it stands at tick 0 and shows how the round would start.
 */
export class Rounds {
  phase: Phase = "lobby";
  match: Match;
  private countdownTicks = 0;
  private isPausedForLackOfPlayers = false;

  constructor(
    private readonly catalogue: Catalogue,
    public levelId: string,
    /** It carries over from cave to cave, also through those that have only one. */
    private difficulty = 1,
  ) {
    this.match = this.createMatch([]);
  }

  /** 3, 2, 1, or 0 when not counting down. */
  get countdown(): number {
    return Math.ceil(this.countdownTicks / COUNTDOWN_BEAT_TICKS);
  }

  get needsTicks(): boolean {
    return this.phase === "playing" || this.countdownTicks > 0;
  }

  /** The level on difficulty 1. */
  get easiest(): Level {
    const level = this.catalogue.get(this.levelId);
    if (!level) throw new Error(`no level is called ${this.levelId}`);
    return level;
  }

  get nextLevelId(): string | undefined {
    const ids = [...this.catalogue.keys()];
    return ids.at(ids.indexOf(this.levelId) + 1);
  }

  /** Gives the new player's seat, or nothing when all are taken. */
  join(formerSeat?: number): number | undefined {
    const seat = this.match.join(formerSeat);
    if (this.phase === "lobby") this.match = this.createMatch(this.match.seats);
    else if (this.isPausedForLackOfPlayers) this.resume();
    return seat;
  }

  leave(seat: number): void {
    this.match.leave(seat);
    if (this.phase === "lobby") this.match = this.createMatch(this.match.seats);
    if (this.match.seats.length > 0 || !this.needsTicks) return;
    this.pause();
    this.isPausedForLackOfPlayers = this.phase === "paused";
  }

  /** Outside play a key may be held ready, but a press must not be saved up. */
  receive(seat: number, input: StampedInput): void {
    this.match.receive(seat, this.phase === "playing" ? input : { ...input, pressed: 0 });
  }

  pick(levelId: string, difficulty = this.difficulty): void {
    if (!this.catalogue.has(levelId)) return;
    this.levelId = levelId;
    this.difficulty = difficulty;
    this.phase = "lobby";
    this.countdownTicks = 0;
    this.isPausedForLackOfPlayers = false;
    this.match = this.createMatch(this.match.seats);
  }

  /** Starts the level afresh, from any phase. */
  start(): void {
    if (this.phase !== "lobby") this.pick(this.levelId);
    this.countdownTicks ||= COUNTDOWN_TICKS;
  }

  next(): void {
    const levelId = this.nextLevelId;
    if (this.phase !== "ended" || levelId === undefined) return;
    this.pick(levelId);
    this.start();
  }

  pause(): void {
    if (this.phase === "playing") this.phase = "paused";
    this.countdownTicks = 0;
  }

  resume(): void {
    if (this.phase === "paused") this.countdownTicks ||= COUNTDOWN_TICKS;
    this.isPausedForLackOfPlayers = false;
  }

  tick(): void {
    if (this.phase === "playing") {
      this.match.tick();
      if (this.match.isOver) this.phase = "ended";
    } else if (this.countdownTicks > 0 && --this.countdownTicks === 0) {
      this.phase = "playing";
    }
  }

  private createMatch(seats: readonly number[]): Match {
    return new Match(gameOf(this.easiest), atDifficulty(this.easiest, this.difficulty), seats);
  }
}
