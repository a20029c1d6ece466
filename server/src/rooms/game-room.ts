import { type Client, getMessageBytes, Protocol, Room, type RoomException, ServerError } from "colyseus";
import type { WebSocket } from "ws";
import {
  type Access,
  ClientMessage,
  type Command,
  decodeInput,
  Refusal,
  ROOM_FAILED,
  type RoomListing,
} from "#shared/net/protocol.ts";
import type { Catalogue } from "../levels/catalogue.ts";
import { decodeCommand } from "./commands.ts";
import { Feed, type Outlet } from "./feed.ts";
import { LobbySchema, writeLobby } from "./lobby-schema.ts";
import { listingOf, lobbyOf, type RoomReport, reportOf } from "./report.ts";
import { Roster } from "./roster.ts";
import { Rounds } from "./rounds.ts";
import type { Ticker } from "./ticker.ts";

export const MAX_MESSAGES_PER_SECOND = 300;
export const MAX_SPECTATORS = 1000;
/** Long enough for a host on a phone to leave the page and send the link. */
const EMPTY_ROOM_MS = 10 * 60 * 1000;

/** What the server lends to every room. */
export interface RoomServices {
  readonly catalogue: Catalogue;
  readonly ticker: Ticker;
}

export interface RoomSettings {
  readonly level: string;
  readonly difficulty: number;
  readonly access: Access;
  readonly code: string;
}

/** Written by our routes, never by a client. */
export type Visitor =
  { readonly role: "player"; readonly name?: string; readonly seat?: number } | { readonly role: "spectator" };

const SOCKETS: Outlet<Client> = {
  wrap: (type, bytes) => getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, type, undefined, bytes),
  send: (client, message) => client.raw(message),
  backlogBytes: (client) => (client.ref as WebSocket).bufferedAmount,
};

/** The one room class of every game: who may join, and bytes in and out. */
export class GameRoom extends Room<{ state: LobbySchema; metadata: Pick<RoomSettings, "access" | "code"> }> {
  override state = new LobbySchema();
  override autoDispose = false;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  // Changes are published as they happen. This slow beat winds the rate limit's clock, and
  // catches up a socket that drains while the room is not ticking.
  override patchRate = 1000;

  private readonly roster = new Roster();
  private services!: RoomServices;
  private rounds!: Rounds;
  private feed!: Feed<Client>;
  private hasFailed = false;
  private emptyTimer: NodeJS.Timeout | undefined;

  override onCreate({ services, settings }: { services: RoomServices; settings?: RoomSettings }): void {
    this.services = services;
    if (!settings) throw new Error("a room needs settings");
    this.metadata = { access: settings.access, code: settings.code };
    this.rounds = new Rounds(services.catalogue, settings.level, settings.difficulty);
    this.feed = new Feed(SOCKETS, this.rounds.match);
    this.onMessageBytes(ClientMessage.input, (client, bytes: Uint8Array) => this.onInput(client, bytes));
    this.onMessageBytes(ClientMessage.command, (client, bytes: Uint8Array) => this.onCommand(client, bytes));
    this.publish();
  }

  // Seats are counted here, in one synchronous step, so joins that race cannot overfill the room.
  override onJoin({ sessionId }: Client, visitor: Visitor): void {
    if (visitor.role === "spectator") {
      if (this.roster.spectators.size >= MAX_SPECTATORS) throw new ServerError(Refusal.full, "The room is full.");
      this.roster.spectators.add(sessionId);
    } else {
      const seat = this.rounds.join(visitor.seat);
      if (seat === undefined) throw new ServerError(Refusal.full, "The room is full.");
      this.roster.addPlayer(sessionId, seat, visitor.name);
    }
    this.publish();
  }

  override onLeave(client: Client): void {
    const seat = this.roster.seatOf(client.sessionId);
    if (seat !== undefined) this.rounds.leave(seat);
    this.roster.remove(client.sessionId);
    this.feed.remove(client);
    this.publish();
  }

  override onBeforePatch(): void {
    try {
      if (!this.hasFailed) this.feed.flush();
    } catch (error) {
      this.fail(error);
    }
  }

  override onDispose(): void {
    this.services.ticker.remove(this.tick);
    clearTimeout(this.emptyTimer);
  }

  override onUncaughtException(error: RoomException): void {
    const isRefusal = error.cause instanceof ServerError;
    if (!isRefusal) this.fail(error);
  }

  listing(): RoomListing {
    return listingOf(this.roomId, this.metadata.access, this.rounds, this.roster);
  }

  report(): RoomReport {
    return reportOf(this.listing(), this.rounds);
  }

  private onInput({ sessionId }: Client, bytes: Uint8Array): void {
    const seat = this.roster.seatOf(sessionId);
    const input = decodeInput(bytes);
    if (seat !== undefined && input) this.rounds.receive(seat, input);
  }

  private onCommand(client: Client, bytes: Uint8Array): void {
    const command = decodeCommand(bytes);
    if (!command) return;
    this.obey(client, command);
    this.publish();
  }

  private obey(client: Client, command: Command): void {
    if (command.type === "sync") this.feed.add(client);
    else if (command.type === "rename") this.roster.rename(client.sessionId, command.name);
    else if (!this.roster.leads(client.sessionId)) return;
    else if (command.type === "pick") this.rounds.pick(command.level, command.difficulty);
    else this.rounds[command.type]();
  }

  private readonly tick = (): void => {
    try {
      this.rounds.tick();
      if (this.rounds.phase === this.state.phase && this.rounds.countdown === this.state.countdown) this.feed.flush();
      else this.publish();
    } catch (error) {
      this.fail(error);
    }
  };

  /** Brings the clients and the timers in line with whatever has changed. */
  private publish(): void {
    if (this.hasFailed) return;
    const { rounds, services } = this;
    // Quiet ticks send nothing, so a pause must tell clients which tick it came on.
    const hasJustPaused = rounds.phase === "paused" && this.state.phase !== "paused";
    if (rounds.match !== this.feed.scene || hasJustPaused) this.feed.restart(rounds.match);
    this.feed.flush();
    writeLobby(this.state, lobbyOf(rounds, this.roster));
    this.broadcastPatch();

    if (rounds.needsTicks) services.ticker.add(this.tick);
    else services.ticker.remove(this.tick);
    clearTimeout(this.emptyTimer);
    if (this.clients.length === 0) this.emptyTimer = setTimeout(() => void this.disconnect(), EMPTY_ROOM_MS);
  }

  /** The state can no longer be trusted, so this room closes. The others never notice. */
  private fail(error: unknown): void {
    console.error(`Room ${this.roomId} is closed after an error:`, error);
    this.hasFailed = true;
    this.services.ticker.remove(this.tick);
    // Not at once: Colyseus forbids it while the room is being created.
    setImmediate(() => void this.disconnect(ROOM_FAILED));
  }
}
