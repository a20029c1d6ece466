import { Button, type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import type { Command, LeaderCommand, LevelListing, Lobby, Player } from "#shared/net/protocol.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { savedName } from "../storage.ts";
import { Shelf } from "./shelf.ts";
import type { RoomSource, Trouble } from "./source.ts";

/** Solo practice: a room's rounds, run in this browser. */
export class LocalSource implements RoomSource {
  readonly readings = { roundTripMs: 0, leadTicks: 0, bytesDown: 0, bytesUp: 0 };
  trouble: Trouble | undefined;
  onChange = (): void => {};

  private readonly shelf = new Shelf();
  private readonly rounds = new Rounds(this.shelf.levels, gameOf, this.shelf.firstId);
  private readonly match = new LocalMatch(this.rounds);
  readonly watchers = this.match.watchers;
  me: Player = { seat: this.match.seat, name: savedName() ?? "Digger", socketId: "", isAway: false, leads: true };
  private wantedId = "";
  private readonly pauseIfHidden = (): void => void (document.hidden && this.obey({ type: "pause" }));

  constructor() {
    document.addEventListener("visibilitychange", this.pauseIfHidden);
  }

  get state(): State {
    return this.rounds.match.state;
  }

  get confirmed(): State {
    return this.state;
  }

  get own(): readonly Player[] {
    return [this.me];
  }

  get tick(): number {
    return this.state.tick;
  }

  get lobby(): Lobby {
    return { ...this.rounds.lobbyOf([this.me], 0), hasNextLevel: this.nextId !== undefined };
  }

  private get nextId(): string | undefined {
    return this.shelf.idAfter(this.rounds.levelId);
  }

  update(): void {
    const { phase, countdown } = this.rounds;
    this.match.update(performance.now());
    if (phase !== this.rounds.phase || countdown !== this.rounds.countdown) this.onChange();
  }

  /** In a pause, a direction plays one step with that move. */
  press({ held, pressed }: Buttons): void {
    this.match.press({ held, pressed }, performance.now());
    if (pressed & DIRECTION_BUTTONS) this.match.step(pressed | (held & Button.action));
  }

  readonly step = (): void => this.match.step(0);

  command(command: Command): void {
    const { nextId } = this;
    if (command.type === "rename") this.me = { ...this.me, name: command.name };
    else if (command.type === "pick") void this.fetchAndObey(command.level, command);
    else if (command.type !== "next") this.obey(command);
    else if (nextId) void this.fetchAndObey(nextId, { type: "pick", level: nextId }, { type: "start" });
  }

  listLevels(): Promise<readonly LevelListing[]> {
    return this.shelf.list();
  }

  leave(): void {
    document.removeEventListener("visibilitychange", this.pauseIfHidden);
  }

  private async fetchAndObey(levelId: string, ...commands: LeaderCommand[]): Promise<void> {
    this.wantedId = levelId;
    const isHere = await this.shelf.fetch(levelId);
    if (this.wantedId !== levelId) return;
    if (isHere) for (const command of commands) this.obey(command);
    else this.trouble = "noSuchCave";
  }

  private obey(command: LeaderCommand): void {
    this.wantedId = "";
    this.trouble = undefined;
    this.rounds.obey(command);
    this.onChange();
  }
}
