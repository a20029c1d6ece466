import { CloseCode } from "colyseus.js";
import {
  BANNED,
  CLOSED_BY_ADMIN,
  FLOODED,
  KICKED,
  type Links,
  type Player,
  ROOM_FAILED,
  SEAT_HOLD_MS,
  SEAT_MOVED,
  type ServerRefusal,
} from "#shared/net/protocol.ts";
import type { RoomPage } from "../address.ts";
import { ownerToken } from "../owner.ts";
import { claimReload, holdCode, savedName, usualName } from "../storage.ts";
import { language } from "../text.ts";
import { type Dialled, dial } from "./dial.ts";
import type { SeatToken } from "./seat-token.ts";
import type { Socket } from "./socket.ts";
import type { Ending, Trouble } from "./source.ts";

/** A page that has never reached its room says so after this long. */
const UNREACHABLE_AFTER_MS = 4000;
const SILENT_SOCKET_LOST_MS = 1500;
const LONG_OUTAGE_MS = 6000;
const RESEATED_NEWS_MS = 8000;
/** Long enough to read why the page reloads. */
const NEW_VERSION_NEWS_MS = 2000;
const TUG_OF_WAR_MS = 20_000;
const PAUSE_AFTER_FLOOD_MS = 3000;
const FINAL_CLOSES: Readonly<Partial<Record<number, Ending["reason"]>>> = {
  [ROOM_FAILED]: "roomFailed",
  [KICKED]: "kicked",
  [CLOSED_BY_ADMIN]: "closedByAdmin",
  [BANNED]: "banned",
};

export interface Identity {
  /** 0 for the first player at this screen, and 1 for the second. */
  readonly rank: number;
  /** A spectator has none. */
  readonly token: SeatToken | undefined;
}

interface Listener {
  readonly me: (Pick<Player, "name"> & { readonly seat?: number }) | undefined;
  onSocket(socket: Socket): void;
  onSocketGone(): void;
  /** There is no hope of another socket. */
  onEnd(): void;
}

/** Keeps a socket open to one room, for as long as there is any hope of it, and knows what to tell the player. */
export class Connection {
  socket: Socket | undefined;
  links: Links | undefined;
  /** Why the server has put off the call in hand. */
  refusal: ServerRefusal | undefined;

  private finalEnding: Ending | undefined;
  private roomId: string | undefined;
  private isServerStopped = false;
  private hasLeft = false;
  private call: AbortController | undefined;
  private troubledSinceMs = 0;
  private reseatedAtMs = -Infinity;
  private seatMovedAtMs = -Infinity;
  private floodedAtMs = -Infinity;

  constructor(
    private readonly page: RoomPage,
    private readonly identity: Identity,
    private readonly listener: Listener,
  ) {}

  get ending(): Ending | undefined {
    if (this.finalEnding) return this.finalEnding;
    if (this.isServerStopped) return { reason: "serverStopped" };
    if (this.links) return undefined;
    if (this.refusal) return { reason: this.refusal, isWaiting: true };
    return this.troubledMs > UNREACHABLE_AFTER_MS ? { reason: "unreachable" } : undefined;
  }

  get trouble(): Trouble | undefined {
    if (this.troubledMs > SEAT_HOLD_MS && this.listener.me) return "seatExpired";
    if (this.isPaused) return "flooded";
    if (this.refusal) return this.refusal;
    if (this.troubledMs > LONG_OUTAGE_MS) return "longOutage";
    if (this.call) return this.socket && this.troubledMs < SILENT_SOCKET_LOST_MS ? "waiting" : "reconnecting";
    return performance.now() - this.reseatedAtMs < RESEATED_NEWS_MS ? "reseated" : undefined;
  }

  get isDialling(): boolean {
    return this.call !== undefined;
  }

  private get isPaused(): boolean {
    return performance.now() - this.floodedAtMs < PAUSE_AFTER_FLOOD_MS;
  }

  private get troubledMs(): number {
    return this.call ? performance.now() - this.troubledSinceMs : 0;
  }

  /** Starts on a new socket. A silent one is kept meanwhile, in case it is only slow. */
  redial(): void {
    if (this.call || this.finalEnding || this.hasLeft || this.isPaused) return;
    const call = new AbortController();
    const { me } = this.listener;
    const { rank, token } = this.identity;
    const tokens = token && { token: token.of(rank), beside: rank > 0 ? token.of(0) : undefined, owner: ownerToken() };
    const names = { name: me?.name ?? savedName(rank), usualName: usualName(rank) };
    const player = { ...tokens, ...names, seat: me?.seat, language };
    this.call = call;
    this.troubledSinceMs = performance.now();
    void dial({
      page: this.page,
      player,
      roomId: this.roomId,
      signal: call.signal,
      onPutOff: (reason) => {
        this.refusal = reason;
      },
      onReserved: () => this.dropSocket(),
    }).then((dialled) => {
      if (dialled && !call.signal.aborted) this.take(dialled);
      else if (dialled && "socket" in dialled) void dialled.socket.leave();
    });
  }

  /** No new socket is needed: the old one has spoken. */
  stopDialling(): void {
    this.call?.abort();
    this.call = this.refusal = undefined;
  }

  leave(): void {
    this.hasLeft = true;
    this.stopDialling();
    void this.socket?.leave();
    this.socket = undefined;
  }

  private take(dialled: Dialled): void {
    this.call = this.refusal = undefined;
    this.isServerStopped = false;
    if ("ending" in dialled) {
      this.dropSocket();
      this.end(this.explain(dialled.ending));
      return;
    }
    if (this.listener.me && !dialled.isSeatHeld) this.reseatedAtMs = performance.now();
    this.links = dialled.links;
    this.roomId = dialled.socket.roomId;
    this.socket = dialled.socket;
    dialled.socket.onLeave((closeCode) => this.takeClose(closeCode));
    this.listener.onSocket(dialled.socket);
  }

  /** A refusal means something else to someone who was in the room a moment ago. */
  private explain(ending: Ending): Ending {
    const wasInside = this.links !== undefined;
    if (ending.reason === "noSuchRoom" && wasInside) return { reason: "roomGone" };
    if (ending.reason === "full" && this.listener.me) return { ...ending, reason: "seatGivenAway" };
    if (ending.reason !== "stalePage" || !claimReload()) return ending;
    setTimeout(() => location.reload(), wasInside ? NEW_VERSION_NEWS_MS : 0);
    return { reason: "newVersion" };
  }

  private takeClose(closeCode: number): void {
    this.dropSocket();
    const reason = FINAL_CLOSES[closeCode];
    if (reason) this.end({ reason });
    if (closeCode === FLOODED) this.floodedAtMs = performance.now();
    if (closeCode === CloseCode.SERVER_SHUTDOWN) this.isServerStopped = true;
    if (closeCode !== SEAT_MOVED) return;
    // Once may be an attempt of our own that was slow to arrive. Twice is another tab with our token.
    const { rank, token } = this.identity;
    if (rank === 0 && performance.now() - this.seatMovedAtMs < TUG_OF_WAR_MS) token?.renew();
    this.seatMovedAtMs = performance.now();
  }

  private end(ending: Ending): void {
    if (ending.roomId && this.page.kind === "play") holdCode(ending.roomId, this.page.code);
    this.stopDialling();
    this.finalEnding = ending;
    this.listener.onEnd();
  }

  private dropSocket(): void {
    this.socket?.hangUp();
    this.socket = undefined;
    this.listener.onSocketGone();
  }
}
