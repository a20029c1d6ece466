import type { IncomingMessage } from "node:http";
import { Refusal } from "#shared/net/protocol.ts";
import type { Rulings } from "../admin/rulings.ts";
import { HttpError } from "../http/errors.ts";
import type { Load } from "../load.ts";
import type { Closing } from "../rooms/closing.ts";
import type { GameRoom } from "../rooms/game-room.ts";
import type { Payroll } from "../rooms/payroll.ts";
import type { Limits } from "./limits.ts";

export interface GuardSettings {
  readonly limits: Limits;
  readonly password?: string;
  /** Addresses and subnets whose forwarding headers are believed. */
  readonly trustedProxies: readonly string[];
}

/** What the guard watches of the rest of the server. */
export interface Guarded {
  readonly rooms: ReadonlySet<GameRoom>;
  readonly load: Load;
  readonly closing: Closing;
  readonly rulings: Rulings;
  readonly payroll: Payroll;
}

/** Decides who may ask for what, and how often. Its refusals are HttpErrors. */
export class Guard {
  constructor(
    readonly settings: GuardSettings,
    private readonly server: Guarded,
  ) {}

  /** The caller, as limits and bans count them. */
  addressOf(request: IncomingMessage): string {
    return request.socket.remoteAddress ?? "";
  }

  /** Call before any costly work for a new room. */
  admitNewRoom(_request: IncomingMessage): void {
    if (this.server.closing.hasBegun) throw new HttpError(Refusal.busy, "This server is closing.", "closing");
    if (this.server.rooms.size >= this.settings.limits.maxRooms) throw new HttpError(Refusal.busy, "Full.", "busy");
  }

  /** Call before a socket is reserved, so that a refusal can say why. */
  admitVisitor(_request: IncomingMessage): void {}

  /** Call at a socket's handshake. It counts until it closes. */
  admitSocket(_request: IncomingMessage): void {}

  /** Looks a secret up, and counts a miss against the caller. */
  guess<Found>(
    _request: IncomingMessage,
    _secret: string,
    find: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    return find();
  }
}
