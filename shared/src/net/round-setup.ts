import { type Game, type HouseRules, NO_HOUSE_RULES } from "../core/game.ts";
import { atDifficulty, type Level } from "../core/level.ts";
import { Match } from "./match.ts";
import type { Moment } from "./moment.ts";
import { NOT_TAKEN_OVER, type RoundsLobby } from "./protocol.ts";

export interface Levels {
  get(id: string): Level | undefined;
  /** The ids of those that follow one another. */
  keys(): Iterable<string>;
}

/** What a room's next round starts from: a level with its difficulty and house rules, or a moment of a replay. */
export class RoundSetup {
  /** The room's own. A moment keeps those of its replay. */
  houseRules: HouseRules;
  /** The level on difficulty 1. It is kept here, because one that is not listed may not stay at hand. */
  private easiest: Level;

  constructor(
    private readonly levels: Levels,
    private readonly gameOf: (level: Level) => Game,
    public levelId: string,
    /** It carries over from level to level, also through those that have only one. */
    private difficulty: number,
    /** Every round starts from it, until a level is picked. */
    public moment?: Moment,
  ) {
    const level = moment?.level ?? levels.get(levelId);
    if (!level) throw new Error(`no level is called ${levelId}`);
    this.easiest = level;
    this.houseRules = moment?.houseRules ?? NO_HOUSE_RULES;
  }

  get game(): Game {
    return this.gameOf(this.easiest);
  }

  get nextLevelId(): string | undefined {
    const ids = [...this.levels.keys()];
    const later = ids.includes(this.levelId) ? ids.slice(ids.indexOf(this.levelId) + 1) : [];
    return later.find((id) => this.levels.get(id)?.game === this.easiest.game);
  }

  /** Says whether there is such a level. */
  pick(levelId: string, difficulty = this.difficulty): boolean {
    const level = levelId === this.levelId && !this.moment ? this.easiest : this.levels.get(levelId);
    if (!level) return false;
    this.easiest = level;
    this.levelId = levelId;
    this.difficulty = difficulty;
    this.moment = undefined;
    return true;
  }

  createMatch(seats: readonly number[]): Match {
    const { game, moment } = this;
    if (moment) {
      const match = Match.takeOver(game, moment, seats);
      // A tap that the last player had queued, or a run that they had begun, must not kill the next.
      match.welcomeBack();
      return match;
    }
    const level = atDifficulty(this.easiest, this.difficulty);
    const seed = level.drawsSeed ? Math.floor(Math.random() * 2 ** 32) : level.seed;
    return new Match(game, level, seats, seed, this.rulesInForce);
  }

  /** `match` is the round in hand. */
  lobbyOf(match: Match): Omit<RoundsLobby, "phase" | "awaitsPlayers" | "countdown"> {
    const { game, name, author, set, hint, chapter = "", par = 0, players, difficulty } = match.level;
    return {
      game,
      maxSeats: match.game.maxSeats,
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
      takenOverAt: this.moment?.tick ?? NOT_TAKEN_OVER,
      ...(this.moment?.houseRules ?? this.houseRules),
      hasNewRules: !this.moment && this.rulesInForce.friendlyStun !== match.houseRules.friendlyStun,
    };
  }

  /** The room remembers a rule through a game that does not have it. */
  private get rulesInForce(): HouseRules {
    return { friendlyStun: this.houseRules.friendlyStun && this.offers("friendlyStun") };
  }

  private offers(rule: keyof HouseRules): boolean {
    return this.game.houseRules?.includes(rule) ?? false;
  }
}
