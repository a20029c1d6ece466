import { AWAY_AFTER_MS, type Player, SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import type { SignalLimit } from "#shared/net/signals.ts";

export const LEND_LEAD_AFTER_MS = 30_000;

/** A player, who outlasts any one socket. */
export interface Member {
  /** A secret of the player's tab. Whoever shows it gets the seat. */
  readonly token: string;
  seat: number;
  /** When they last changed it, and the one that they have asked for too soon after that. */
  seatedAtMs?: number;
  wantedSeat?: number;
  name: string;
  socketId: string;
  heardAtMs: number;
  /** Set while the seat is held with no socket. */
  droppedAtMs: number | undefined;
  isAway: boolean;
  /** They have been gone for so long that the next in line leads until they are back. */
  lendsLead: boolean;
  readonly signalLimit: SignalLimit;
  /** The last of their inputs that teammates were told of early. */
  tippedOff?: { readonly serial: number; readonly atTick: number };
}

/** Who is in a room. */
export class Roster {
  /** By socket id. */
  readonly spectators = new Set<string>();
  /** In order of arrival. */
  members: readonly Member[] = [];

  /** As everyone may see them. */
  get players(): Player[] {
    const { leader } = this;
    return this.members.map((member) => {
      const { seat, name, socketId, isAway } = member;
      return { seat, name, socketId, isAway, leads: member === leader, isBot: false };
    });
  }

  /** Whoever has been here longest, and has not lent the lead out. */
  get leader(): Member | undefined {
    return this.members.find(({ lendsLead }) => !lendsLead) ?? this.members.at(0);
  }

  get attendingSeats(): number[] {
    return this.members
      .filter(({ isAway, droppedAtMs }) => !isAway && droppedAtMs === undefined)
      .map(({ seat }) => seat);
  }

  withToken(token: string): Member | undefined {
    return this.members.find((member) => member.token === token);
  }

  atSocket(socketId: string): Member | undefined {
    return this.members.find((member) => member.socketId === socketId && member.droppedAtMs === undefined);
  }

  /** Time in which the server heard nobody is not the players' silence. */
  excuse(stallMs: number, nowMs: number): void {
    for (const member of this.members) member.heardAtMs = Math.min(member.heardAtMs + stallMs, nowMs);
  }

  add(member: Member): void {
    this.members = [...this.members, member];
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }
}

export function hasJustFallenSilent({ isAway, heardAtMs }: Member, nowMs: number): boolean {
  return !isAway && nowMs - heardAtMs >= AWAY_AFTER_MS;
}

/** A reload keeps the lead, and so does a look at another tab to send the link. */
export function hasJustBeenGoneLong({ lendsLead, heardAtMs, droppedAtMs }: Member, nowMs: number): boolean {
  return !lendsLead && nowMs - heardAtMs >= (droppedAtMs === undefined ? LEND_LEAD_AFTER_MS : AWAY_AFTER_MS);
}

export function hasLostSeat({ droppedAtMs }: Member, nowMs: number): boolean {
  return droppedAtMs !== undefined && nowMs - droppedAtMs >= SEAT_HOLD_MS;
}
