import { type Game, type HouseRules, NO_HOUSE_RULES } from "../core/game.ts";
import { atDifficulty, type Level } from "../core/level.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { MAX_LEAD_TICKS } from "./input-buffer.ts";
import { Match } from "./match.ts";
import type { Phase, RoundCommand, RoundsLobby, StampedInput } from "./protocol.ts";
import { seatNumbers } from "./seat-numbers.ts";

/** Short, so that a retry is under way in less than two seconds. */
export const COUNTDOWN_BEAT_TICKS = TICKS_PER_SECOND / 2;
export const COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS;

export interface Levels {
  get(id: string): Level | undefined;
  /** The ids of those that follow one another. */
  keys(): Iterable<string>;
}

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
 * There is always a match. In the lobby it stands at tick 0 and shows how the round would start.
 */
export class Rounds {
  phase: Phase = "lobby";
  match: Match;
  /** Set by whoever knows the players. */
  dealSeats: Dealer = (maxSeats, { seats }) => seatNumbers(seats, maxSeats);
  /** The level on difficulty 1. It is kept here, because one that is not listed may not stay at hand. */
  private easiest: Level;
  private houseRules = NO_HOUSE_RULES;
  private countdownTicks = 0;
  private isPausedForLackOfPlayers = false;

  constructor(
    private readonly levels: Levels,
    private readonly gameOf: (level: Level) => Game,
    public levelId: string,
    /** It carries over from level to level, also through those that have only one. */
    private difficulty = 1,
  ) {
    const level = levels.get(levelId);
    if (!level) throw new Error(`no level is called ${levelId}`);
    this.easiest = level;
    this.match = this.createMatch([]);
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

  private get nextLevelId(): string | undefined {
    const ids = [...this.levels.keys()];
    const later = ids.includes(this.levelId) ? ids.slice(ids.indexOf(this.levelId) + 1) : [];
    return later.find((id) => this.levels.get(id)?.game === this.easiest.game);
  }

  /** Gives the new player's seat, or nothing when all are taken. */
  join(formerSeat?: number): number | undefined {
    const seat = this.match.join(formerSeat);
    if (this.phase === "lobby") this.reseat(this.match.seats);
    return seat;
  }

  leave(seat: number): void {
    this.match.leave(seat);
    if (this.phase === "lobby") this.reseat(this.match.seats);
  }

  /** A seat comes with its colour and its look, so in the lobby a player may take any that is free. Says whether they did. */
  changeSeat(from: number, to: number): boolean {
    const { seats, game } = this.match;
    if (this.phase !== "lobby" || this.needsTicks || to >= game.maxSeats || seats.includes(to)) return false;
    this.reseat(seats.map((seat) => (seat === from ? to : seat)));
    return true;
  }

  /** Lays the lobby's round out for another team. */
  reseat(seats: readonly number[]): void {
    this.match = this.createMatch(seats);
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
  pick(levelId: string, difficulty = this.difficulty): void {
    const level = levelId === this.levelId ? this.easiest : this.levels.get(levelId);
    if (!level) return;
    this.easiest = level;
    this.levelId = levelId;
    this.difficulty = difficulty;
    this.phase = "lobby";
    this.countdownTicks = 0;
    this.isPausedForLackOfPlayers = false;
    this.reseat(this.dealSeats(this.gameOf(level).maxSeats, this.match));
  }

  /** Starts the level afresh, from any phase. Only from the lobby can a team that is too small insist. */
  start(): void {
    if (this.phase === "lobby") {
      this.countdownTicks ||= COUNTDOWN_TICKS;
    } else {
      this.pick(this.levelId);
      this.startIfTeamSuffices();
    }
  }

  next(): void {
    const levelId = this.nextLevelId;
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
    const { game, name, author, set, hint, chapter = "", par = 0, players, difficulty } = this.match.level;
    return {
      game,
      maxSeats: this.match.game.maxSeats,
      offersFriendlyStun: this.offers("friendlyStun"),
      level: this.levelId,
      levelName: name,
      setName: set?.name ?? "",
      author,
      hint,
      chapter,
      par,
      minPlayers: players.min,
      difficulty,
      difficulties: this.easiest.harder.length + 1,
      hasNextLevel: this.nextLevelId !== undefined,
      phase: this.phase,
      awaitsPlayers: this.isPausedForLackOfPlayers,
      countdown: this.countdown,
      ...this.houseRules,
      hasNewRules: this.rulesInForce.friendlyStun !== this.match.houseRules.friendlyStun,
    };
  }

  /** The room remembers a rule through a game that does not have it. */
  private get rulesInForce(): HouseRules {
    return { friendlyStun: this.houseRules.friendlyStun && this.offers("friendlyStun") };
  }

  private offers(rule: keyof HouseRules): boolean {
    return this.gameOf(this.easiest).houseRules?.includes(rule) ?? false;
  }

  /** A round that has begun keeps the rules that it began with. */
  private setHouseRules(houseRules: HouseRules): void {
    this.houseRules = houseRules;
    if (this.phase === "lobby") this.reseat(this.match.seats);
  }

  private createMatch(seats: readonly number[]): Match {
    const level = atDifficulty(this.easiest, this.difficulty);
    const seed = level.drawsSeed ? Math.floor(Math.random() * 2 ** 32) : level.seed;
    return new Match(this.gameOf(level), level, seats, seed, this.rulesInForce);
  }
}
