import type { Game, HouseRules } from "../core/game.ts";
import type { Level } from "../core/level.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { MAX_LEAD_TICKS } from "./input-buffer.ts";
import type { Match } from "./match.ts";
import type { Moment } from "./moment.ts";
import type { Phase, RoundCommand, RoundsLobby, StampedInput } from "./protocol.ts";
import { type Levels, RoundSetup } from "./round-setup.ts";
import { seatNumbers } from "./seat-numbers.ts";

/** Short, so that a retry is under way in less than two seconds. */
export const COUNTDOWN_BEAT_TICKS = TICKS_PER_SECOND / 2;
export const COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS;

/** Gives the seats that are taken in a new round, whose game may have fewer than that of the `last`. */
export type Dealer = (maxSeats: number, last: Match) => readonly number[];

/**
 * A room's way from round to round, without sockets or timers:
 *
 *     lobby ─countdown─► playing ─► ended ─► lobby
 *                         │   ▲
 *                         ▼   countdown
 *                         paused
 *
 * There is always a match. In the lobby it stands at its first tick, and shows how the round would start.
 */
export class Rounds {
  phase: Phase = "lobby";
  match: Match;
  /** Set by whoever knows the players. */
  dealSeats: Dealer = (maxSeats, { seats }) => seatNumbers(seats, maxSeats, this.moment?.seats);
  private readonly setup: RoundSetup;
  private countdownTicks = 0;
  private isPausedForLackOfPlayers = false;

  constructor(levels: Levels, gameOf: (level: Level) => Game, levelId: string, difficulty = 1, moment?: Moment) {
    this.setup = new RoundSetup(levels, gameOf, levelId, difficulty, moment);
    this.match = this.setup.createMatch([]);
  }

  get levelId(): string {
    return this.setup.levelId;
  }

  /** The moment of a replay that rounds start from, until a level is picked. */
  get moment(): Moment | undefined {
    return this.setup.moment;
  }

  /** 3, 2, 1, or 0 when not counting down. */
  get countdown(): number {
    return Math.ceil(this.countdownTicks / COUNTDOWN_BEAT_TICKS);
  }

  get needsTicks(): boolean {
    return this.phase === "playing" || this.countdownTicks > 0;
  }

  /** The last tick that was played. A countdown runs up to it from below, so that clients can set their clocks. */
  get clockTick(): number {
    return this.match.state.tick - this.countdownTicks;
  }

  /** Gives the new player's seat, or nothing when all are taken. */
  join(formerSeat?: number): number | undefined {
    const isInOrder = this.moment && this.phase === "lobby";
    const seat = this.match.join(isInOrder ? undefined : formerSeat);
    if (this.phase === "lobby") this.reseat(this.match.seats);
    return seat;
  }

  leave(seat: number): void {
    this.match.leave(seat);
    if (this.phase === "lobby") this.reseat(this.match.seats);
  }

  /**
   * A seat comes with its colour and its look, so in the lobby a player may take any that is free,
   * but for those of a moment, which go in order. Says whether they did.
   */
  changeSeat(from: number, to: number): boolean {
    const { seats, game } = this.match;
    if (this.phase !== "lobby" || this.needsTicks || this.moment || to >= game.maxSeats || seats.includes(to))
      return false;
    this.reseat(seats.map((seat) => (seat === from ? to : seat)));
    return true;
  }

  /** Lays the lobby's round out for another team. */
  reseat(seats: readonly number[]): void {
    this.match = this.setup.createMatch(seats);
  }

  /** A round that nobody attends pauses, and goes on after one beat when somebody is back. */
  setAttended(isAttended: boolean): void {
    if (isAttended && this.isPausedForLackOfPlayers) {
      this.resume(COUNTDOWN_BEAT_TICKS);
      this.match.welcomeBack();
    } else if (!isAttended && this.needsTicks) {
      this.pause();
      this.isPausedForLackOfPlayers = this.phase === "paused";
    }
  }

  /** Outside play a key may be held ready, but a press must not be saved up. Answers as Match does. */
  receive(seat: number, input: StampedInput): number | undefined {
    const { tick } = this.match.state;
    const isForFirstTicks = this.needsTicks && input.tick > tick && input.tick <= this.clockTick + MAX_LEAD_TICKS;
    if (this.phase === "playing" || isForFirstTicks) return this.match.receive(seat, input);
    this.match.receive(seat, { ...input, tick, pressed: 0 });
    return undefined;
  }

  obey(command: RoundCommand): void {
    if (command.type === "pick") this.pick(command.level, command.difficulty);
    else if (command.type === "houseRules") this.setHouseRules({ friendlyStun: command.friendlyStun });
    else this[command.type]();
  }

  /** Sets a new round up, of any game. */
  pick(levelId: string, difficulty?: number): void {
    if (this.setup.pick(levelId, difficulty)) this.returnToLobby();
  }

  /** Starts the level or the moment afresh, from any phase. Only from the lobby can a team that is too small insist. */
  start(): void {
    if (this.phase === "lobby") {
      this.countdownTicks ||= COUNTDOWN_TICKS;
    } else {
      this.returnToLobby();
      this.startIfTeamSuffices();
    }
  }

  next(): void {
    const levelId = this.setup.nextLevelId;
    if (this.phase !== "ended" || levelId === undefined) return;
    this.pick(levelId);
    this.startIfTeamSuffices();
  }

  /** A level that needs more players waits in the lobby, where the team can find them. */
  startIfTeamSuffices(): void {
    if (this.match.seats.length >= this.match.level.players.min) this.start();
  }

  pause(): void {
    if (this.phase === "playing") this.phase = "paused";
    this.countdownTicks = 0;
    for (const seat of this.match.seats) this.match.letGo(seat);
  }

  resume(countdownTicks = COUNTDOWN_TICKS): void {
    if (this.phase === "paused") this.countdownTicks ||= countdownTicks;
    this.isPausedForLackOfPlayers = false;
  }

  tick(): void {
    if (this.phase === "playing") this.playTick();
    else if (this.countdownTicks > 0 && --this.countdownTicks === 0) this.phase = "playing";
  }

  /** Plays a tick of the match even in a pause, for stepping through it. */
  playTick(): void {
    this.match.tick();
    if (this.match.isOver) this.phase = "ended";
  }

  get lobby(): RoundsLobby {
    const { phase, countdown } = this;
    return { ...this.setup.lobbyOf(this.match), phase, countdown, awaitsPlayers: this.isPausedForLackOfPlayers };
  }

  private returnToLobby(): void {
    this.phase = "lobby";
    this.countdownTicks = 0;
    this.isPausedForLackOfPlayers = false;
    this.reseat(this.dealSeats(this.setup.game.maxSeats, this.match));
  }

  /** A round that has begun keeps the rules that it began with. */
  private setHouseRules(houseRules: HouseRules): void {
    this.setup.houseRules = houseRules;
    if (this.phase === "lobby") this.reseat(this.match.seats);
  }
}
