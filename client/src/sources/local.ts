import type { Buttons } from "#shared/core/input.ts";
import type { Replay } from "#shared/core/replay.ts";
import type { State } from "#shared/core/state.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import { type Command, type Lobby, localPlayer, type Player, type RoundCommand } from "#shared/net/protocol.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { seatNumbers } from "#shared/net/seat-numbers.ts";
import { savedName } from "../storage.ts";
import { text } from "../text.ts";
import { LocalBots } from "./local-bots.ts";
import { PRIVATE_LOBBY } from "./private-lobby.ts";
import { shelf } from "./shelf.ts";
import type { RoomSource, Trouble } from "./source.ts";

/** Practice: a room's rounds, run in this browser. */
export class LocalSource implements RoomSource {
  readonly readings = { roundTripMs: 0, leadTicks: 0, bytesDown: 0, bytesUp: 0 };
  own: readonly Player[] = [];
  trouble: Trouble | undefined;
  onChange = (): void => {};

  private readonly rounds: Rounds;
  private readonly match: LocalMatch;
  readonly watchers: LocalMatch["watchers"];
  private readonly bots: LocalBots;
  private wantedId = "";
  private readonly pauseIfHidden = (): void => void (document.hidden && this.obey({ type: "pause" }));

  constructor(levelId: string) {
    this.rounds = new Rounds(shelf.levels, gameOf, levelId);
    this.match = new LocalMatch(this.rounds);
    this.watchers = this.match.watchers;
    this.bots = new LocalBots(this.match);
    this.rounds.dealSeats = (maxSeats: number): number[] => this.deal(maxSeats);
    this.seatPlayer();
    document.addEventListener("visibilitychange", this.pauseIfHidden);
  }

  get state(): State {
    return this.rounds.match.state;
  }

  get confirmed(): State {
    return this.state;
  }

  get gameId(): string {
    return this.rounds.match.game.id;
  }

  get tick(): number {
    return this.state.tick;
  }

  get lobby(): Lobby {
    return {
      ...this.rounds.lobby,
      ...PRIVATE_LOBBY,
      hasNextLevel: this.nextId !== undefined,
      players: [...this.own, ...this.bots.players],
      freeSeats: this.rounds.match.game.maxSeats - this.own.length,
      botRefusals: this.bots.refusals,
    };
  }

  get toReplay(): (() => Replay) | undefined {
    const { match } = this.rounds;
    return match.fitsInReplay ? (): Replay => match.toReplay() : undefined;
  }

  private get nextId(): string | undefined {
    return shelf.idAfter(this.rounds.levelId);
  }

  update(): void {
    const { phase, countdown } = this.rounds;
    const nowMs = performance.now();
    this.match.update(nowMs);
    this.bots.update(nowMs);
    if (phase !== this.rounds.phase || countdown !== this.rounds.countdown) this.onChange();
  }

  press(rank: number, buttons: Buttons): void {
    const seat = this.own.at(rank)?.seat;
    if (seat !== undefined) this.match.press(seat, buttons, performance.now());
  }

  readonly step = (rank: number, pressed: number): void => this.match.step(this.own[rank].seat, pressed);

  /** Whatever concerns people at other screens does nothing here. */
  command(rank: number, command: Command): void {
    switch (command.type) {
      case "ping":
      case "emote":
        this.match.signal(this.own[rank].seat, command, performance.now());
        break;
      case "rename":
        this.change(rank, { name: command.name });
        break;
      case "sit":
        this.changeSeat(rank, command.seat);
        break;
      case "addBot":
        void this.bots.add().then(() => this.onChange());
        break;
      case "kick":
        this.bots.remove(command.socketId);
        this.onChange();
        break;
      case "pick":
        void this.fetchAndPick(command);
        break;
      case "next":
        if (this.nextId) void this.fetchAndPick({ type: "pick", level: this.nextId }, { startsAtOnce: true });
        break;
      case "start":
      case "pause":
      case "resume":
      case "houseRules":
        this.obey(command);
    }
  }

  share(isShared: boolean): void {
    const second = this.own.at(1);
    if (isShared && !second) this.seatPlayer();
    if (!isShared && second) {
      this.rounds.leave(second.seat);
      this.own = [this.own[0]];
    }
    this.onChange();
  }

  leave(): void {
    document.removeEventListener("visibilitychange", this.pauseIfHidden);
  }

  private seatPlayer(): void {
    this.bots.makeRoom();
    const [seat, rank] = [this.rounds.join(), this.own.length];
    const name = savedName(rank) ?? text.crew.player(rank + 1);
    if (seat !== undefined) this.own = [...this.own, localPlayer(seat, name, { leads: rank === 0 })];
  }

  /** People have the first pick, and bots make do with what is left. */
  private deal(maxSeats: number): number[] {
    const wishes = [...this.own, ...this.bots.players].map(({ seat }) => seat);
    const seats = seatNumbers(wishes, maxSeats);
    this.own = this.own.map((player, rank) => ({ ...player, seat: seats[rank] }));
    this.bots.reseat(seats.slice(this.own.length));
    return seats;
  }

  private changeSeat(rank: number, seat: number): void {
    if (this.rounds.changeSeat(this.own[rank].seat, seat)) this.change(rank, { seat });
  }

  private change(rank: number, change: Partial<Player>): void {
    this.own = this.own.with(rank, { ...this.own[rank], ...change });
    this.onChange();
  }

  private async fetchAndPick(pick: RoundCommand & { type: "pick" }, { startsAtOnce = false } = {}): Promise<void> {
    this.wantedId = pick.level;
    const level = await shelf.fetch(pick.level);
    if (this.wantedId !== pick.level) return;
    if (level) this.obey(pick);
    else this.trouble = "noSuchLevel";
    if (level && startsAtOnce) this.rounds.startIfTeamSuffices();
    this.onChange();
  }

  private obey(command: RoundCommand): void {
    this.wantedId = "";
    this.trouble = undefined;
    this.rounds.obey(command);
    this.onChange();
  }
}
