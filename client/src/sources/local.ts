import { Button, type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import type { Command, LeaderCommand, Lobby, Player } from "#shared/net/protocol.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { savedName } from "../storage.ts";
import { text } from "../text.ts";
import { shelf } from "./shelf.ts";
import type { RoomSource, Trouble } from "./source.ts";

/** Practice: a room's rounds, run in this browser. */
export class LocalSource implements RoomSource {
  readonly readings = { roundTripMs: 0, leadTicks: 0, bytesDown: 0, bytesUp: 0 };
  own: readonly Player[] = [];
  trouble: Trouble | undefined;
  onChange = (): void => {};

  private readonly rounds = new Rounds(shelf.levels, gameOf, shelf.firstUnclearedId());
  private readonly match = new LocalMatch(this.rounds);
  readonly watchers = this.match.watchers;
  private wantedId = "";
  private readonly pauseIfHidden = (): void => void (document.hidden && this.obey({ type: "pause" }));

  constructor() {
    this.seatPlayer();
    document.addEventListener("visibilitychange", this.pauseIfHidden);
  }

  get state(): State {
    return this.rounds.match.state;
  }

  get confirmed(): State {
    return this.state;
  }

  get tick(): number {
    return this.state.tick;
  }

  get lobby(): Lobby {
    return { ...this.rounds.lobbyOf(this.own, 0), hasNextLevel: this.nextId !== undefined };
  }

  private get nextId(): string | undefined {
    return shelf.idAfter(this.rounds.levelId);
  }

  update(): void {
    const { phase, countdown } = this.rounds;
    this.match.update(performance.now());
    if (phase !== this.rounds.phase || countdown !== this.rounds.countdown) this.onChange();
  }

  /** In a pause, a direction plays one step with that move. */
  press(rank: number, { held, pressed }: Buttons): void {
    const seat = this.own.at(rank)?.seat;
    if (seat === undefined) return;
    this.match.press(seat, { held, pressed }, performance.now());
    if (pressed & DIRECTION_BUTTONS) this.match.step(seat, pressed | (held & Button.action));
  }

  readonly step = (): void => this.match.step(this.own[0].seat, 0);

  command(rank: number, command: Command): void {
    const { nextId } = this;
    if (command.type === "rename") this.change(rank, { name: command.name });
    else if (command.type === "sit") this.changeSeat(rank, command.seat);
    else if (command.type === "ping" || command.type === "emote")
      this.match.signal(this.own[rank].seat, command, performance.now());
    else if (command.type === "pick") void this.fetchAndObey(command.level, command);
    else if (command.type !== "next") this.obey(command);
    else if (nextId) void this.fetchAndObey(nextId, { type: "pick", level: nextId }, { type: "start" });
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
    const [seat, rank] = [this.rounds.join(), this.own.length];
    const name = savedName(rank) ?? text.crew.player(rank + 1);
    if (seat !== undefined)
      this.own = [...this.own, { seat, name, socketId: "", isAway: false, leads: rank === 0, isBot: false }];
  }

  private changeSeat(rank: number, seat: number): void {
    if (this.rounds.changeSeat(this.own[rank].seat, seat)) this.change(rank, { seat });
  }

  private change(rank: number, change: Partial<Player>): void {
    this.own = this.own.with(rank, { ...this.own[rank], ...change });
    this.onChange();
  }

  private async fetchAndObey(levelId: string, ...commands: LeaderCommand[]): Promise<void> {
    this.wantedId = levelId;
    const level = await shelf.fetch(levelId);
    if (this.wantedId !== levelId) return;
    if (level) for (const command of commands) this.obey(command);
    else this.trouble = "noSuchCave";
  }

  private obey(command: LeaderCommand): void {
    this.wantedId = "";
    this.trouble = undefined;
    this.rounds.obey(command);
    this.onChange();
  }
}
