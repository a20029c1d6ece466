import { type Client, CloseCode, Room, type RoomException, ServerError } from "colyseus";
import { gameOf } from "#shared/games/games.ts";
import type { OverseenGuest } from "#shared/net/admin.ts";
import { encodeRound } from "#shared/net/messages.ts";
import type { Moment } from "#shared/net/moment.ts";
import {
  type Access,
  BANNED,
  type Command,
  type PlayerRefusal,
  Refusal,
  ROOM_FAILED,
  type RoomListing,
} from "#shared/net/protocol.ts";
import { Rounds } from "#shared/net/rounds.ts";
import type { Rulings } from "../admin/rulings.ts";
import type { Limits } from "../guard/limits.ts";
import { log } from "../log.ts";
import type { RunSaver } from "../runs/run-saver.ts";
import type { GameSocket } from "../sockets/game-socket.ts";
import type { SpectatorOutbox } from "../sockets/spectator-outbox.ts";
import { wrap } from "../sockets/wrapping.ts";
import type { Beats } from "./beats.ts";
import type { BotQuota } from "./bot-quota.ts";
import { budgetedCellsOf } from "./cell-budget.ts";
import type { Closing } from "./closing.ts";
import { LobbySchema, writeLobby } from "./lobby-schema.ts";
import { guestsOf, withoutBarredNames } from "./oversight.ts";
import { Party } from "./party.ts";
import { type PickServices, Picks } from "./picks.ts";
import { listingOf, type RoomReport, reportOf } from "./report.ts";
import { Runner } from "./runner.ts";
import type { Ticker } from "./ticker.ts";
import { type Seeker, type Vacancy, vacancyIn } from "./vacancy.ts";
import type { PlayingVisitor, Visitor, WiredVenue } from "./venue.ts";

/** The feed stops long before this. But the lobby's patches and pongs go out whether or not they are read. */
export const MAX_UNSENT_BYTES = 1024 * 1024;
/** With more sockets than this, the count of spectators waits for the beat: each change of it goes to all of them. */
export const CROWD_SOCKETS = 24;

/** What the server lends to every room. */
export interface RoomServices extends PickServices {
  readonly runSaver: RunSaver;
  readonly ticker: Ticker;
  readonly beats: Beats;
  readonly spectatorOutbox: SpectatorOutbox;
  readonly botQuota: BotQuota;
  /** Each room puts itself here for as long as it is open. */
  readonly rooms: Set<GameRoom>;
  readonly limits: Limits;
  readonly closing: Closing;
  readonly rulings: Rulings;
}

export interface RoomSettings {
  readonly level: string;
  readonly difficulty: number;
  readonly access: Access;
  readonly code: string;
  /** Of a replay, to start from in place of the level. */
  readonly moment?: Moment;
}

/** What the directory finds a room by. */
export interface RoomTags {
  readonly code: string;
}

export interface CellUse {
  readonly cells: number;
  /** Nobody is in the room, and no place in it is held. */
  readonly isDeserted: boolean;
}

/** The one room class of every game. It joins a Party to Colyseus: sockets, the lobby's sync and timers. */
export class GameRoom extends Room<{ state: LobbySchema; metadata: RoomTags }> {
  override state = new LobbySchema();
  override autoDispose = false;
  // Changes are published as they happen. With no rate at all, Colyseus would run a timer at 60 Hz.
  override patchRate = 2 ** 31 - 1;

  private services!: RoomServices;
  // A room that failed as it was made has neither.
  private party!: Party<GameSocket>;
  private runner!: Runner;
  private emptyTimer: NodeJS.Timeout | undefined;

  override onCreate({ services, settings }: { services: RoomServices; settings?: RoomSettings }): void {
    this.services = services;
    if (!settings) throw new Error("a room needs settings");
    this.metadata = { code: settings.code };
    const rounds = new Rounds(services.library, gameOf, settings.level, settings.difficulty, settings.moment);
    this.party = new Party(rounds, this.venue(), settings.access, services.limits.maxSpectators);
    const owner = { allows: (command: Command) => this.allows(command), onError: (error: unknown) => this.fail(error) };
    const picks = new Picks(services, this.roomId, () => this.runner.run(() => this.party.refusePick()));
    this.runner = new Runner(this.party, owner, picks);
    services.rooms.add(this);
    services.beats.add(this.beat);
    this.publish();
  }

  override onJoin(client: Client, visitor: Visitor): void {
    const { runner, services } = this;
    const socket = socketOf(client);
    socket.sessionId = client.sessionId;
    if (runner.isStopped) throw new ServerError(Refusal.noSuchRoom, "closed");
    if (services.rulings.isBanned(visitor.address ?? "")) throw new ServerError(BANNED, "banned");
    if (!this.party.join(socket, withoutBarredNames(visitor, services.rulings))) {
      const refusal = (visitor.role === "player" && this.refusalOf(visitor)) || "full";
      throw new ServerError(Refusal[refusal], refusal);
    }
    socket.onGameMessage = (message) => runner.hear(socket, message);
    client.userData = visitor.address;
    if (visitor.role === "spectator") services.spectatorOutbox.admit(socket);
  }

  override onLeave(client: Client, code?: number): void {
    socketOf(client).onGameMessage = undefined;
    this.runner.run(() => this.party.part(socketOf(client), code === CloseCode.CONSENTED));
  }

  /** Not left to `onDispose`, which waits for every reservation that nobody has taken up. */
  override onBeforeShutdown(): void {
    this.close();
    super.onBeforeShutdown();
  }

  override onDispose(): void {
    this.close();
    for (const { token } of this.party?.roster.members ?? []) this.services.botQuota.release(token);
    clearTimeout(this.emptyTimer);
  }

  override onUncaughtException(error: RoomException): void {
    const isRefusal = error.cause instanceof ServerError;
    if (!isRefusal) this.fail(error);
  }

  listing(): RoomListing {
    return listingOf(this.roomId, this.party, performance.now());
  }

  /** For a thumbnail, which a hidden room has not. */
  snapshot(): Uint8Array | undefined {
    const { gate, rounds } = this.party;
    return gate.access === "hidden" ? undefined : encodeRound(rounds.match.game.id, rounds.match);
  }

  report(): RoomReport {
    return reportOf(this.listing(), this.party);
  }

  /** Nothing unless it counts against the server's budget of cells. */
  cellUse(): CellUse | undefined {
    const { rounds, roster } = this.party;
    const cells = rounds.moment?.state.cells.length ?? budgetedCellsOf(rounds.levelId, rounds.match.level);
    return cells > 0 ? { cells, isDeserted: !roster.hasCompany && roster.everyone.length === 0 } : undefined;
  }

  isSeatHeld(token: string): boolean {
    return this.party.roster.withToken(token) !== undefined;
  }

  refusalOf(visitor: PlayingVisitor): PlayerRefusal | undefined {
    return this.party.seating.refusalOf(visitor);
  }

  vacancy(seeker: Seeker): Vacancy | undefined {
    return this.runner.isStopped ? undefined : vacancyIn(this.party, seeker, performance.now());
  }

  guests(): OverseenGuest[] {
    return guestsOf(this.party);
  }

  /** Call when the admin has banned an address or barred a name. */
  enforceRulings(): void {
    const { rulings } = this.services;
    this.runner.run(() => this.party.enforce(rulings));
    for (const client of this.clients) if (rulings.isBanned(client.userData ?? "")) client.leave(BANNED);
  }

  /** Passes the server's news on. Once that is closing, the room goes as soon as it is done. */
  followServer(): void {
    const { rulings, closing } = this.services;
    this.state.announcement = rulings.announcement;
    this.state.closesIn = closing.secondsLeft;
    this.broadcastPatch();
    if (!this.runner.isStopped && closing.isDoneWith(this.party)) this.shut(CloseCode.SERVER_SHUTDOWN);
  }

  /** Keeps the round in hand, and tells everyone why the room has gone. */
  shut(closeCode: number): void {
    this.close();
    void this.disconnect(closeCode);
  }

  expectPlayer(): void {
    this.party.gate.expect(performance.now());
  }

  private venue(): WiredVenue<GameSocket> {
    const { botQuota, runSaver } = this.services;
    return {
      wrap,
      send: (socket, message) => socket.post(message),
      backlogBytes: (socket) => socket.backlogBytes,
      nowMs: () => performance.now(),
      onChange: () => this.publish(),
      dismiss: (socketId, closeCode) => this.clients.getById(socketId)?.leave(closeCode),
      hireBot: (address) => botQuota.hire(this.metadata.code, address),
      releaseBot: (token) => botQuota.release(token),
      keep: (run, receipt) => runSaver.keep(run, (ranks) => this.runner.run(() => receipt(ranks))),
    };
  }

  private allows(command: Command): boolean {
    const { rulings, closing } = this.services;
    return command.type === "rename" ? !rulings.barsName(command.name) : closing.allows(command);
  }

  private readonly beat = (): void => {
    if (!this.party.rounds.needsTicks) this.runner.run(() => this.party.keepUp());
    this.state.spectators = this.party.roster.watcherCount;
    this.followServer();
    for (const client of this.clients)
      if (socketOf(client).backlogBytes > MAX_UNSENT_BYTES) socketOf(client).terminate();
  };

  /** Brings the lobby and the timers in line with the party. */
  private publish(): void {
    const { party, services } = this;
    const { spectators } = this.state;
    writeLobby(this.state, this.clients.length > CROWD_SOCKETS ? { ...party.lobby, spectators } : party.lobby);
    this.broadcastPatch();

    if (party.rounds.needsTicks) services.ticker.add(this.runner.tick);
    else services.ticker.remove(this.runner.tick);
    if (party.roster.hasCompany) {
      clearTimeout(this.emptyTimer);
      this.emptyTimer = undefined;
    } else {
      this.emptyTimer ??= setTimeout(() => this.shut(CloseCode.CONSENTED), 1000 * services.limits.maxEmptySeconds);
    }
  }

  /** Keeps the round in hand, and plays no more. */
  private close(): void {
    this.runner?.run(() => this.party.runRecorder.close());
    this.stop();
  }

  private stop(): void {
    this.services.rooms.delete(this);
    this.services.beats.remove(this.beat);
    if (!this.runner) return;
    this.runner.isStopped = true;
    this.services.ticker.remove(this.runner.tick);
  }

  /** The state can no longer be trusted, so this room closes. The others never notice. */
  private fail(error: unknown): void {
    log.error({ room: this.roomId, err: error }, "A room is closed after an error");
    this.stop();
    // Not at once: Colyseus forbids it while the room is being created.
    setImmediate(() => void this.disconnect(ROOM_FAILED));
  }
}

function socketOf(client: Client): GameSocket {
  return client.ref as GameSocket;
}
