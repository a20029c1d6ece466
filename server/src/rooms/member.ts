import { AWAY_AFTER_MS, type Player, SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import { SignalLimit } from "#shared/net/signals.ts";
import type { Language } from "#shared/text/languages.ts";

export const LEND_LEAD_AFTER_MS = 30_000;
/** A hired bot that has had no socket for this long is not coming. */
export const BOT_SEAT_HOLD_MS = 15_000;

/** A player, who outlasts any one socket. */
export interface Member {
  /** A secret of the player's tab. Whoever shows it gets the seat. */
  readonly token: string;
  readonly owner?: string;
  address?: string;
  /** The leader hires a bot from this server; an outside one has followed the play link. */
  readonly kind: "human" | "hiredBot" | "outsideBot";
  /** The same for two who play at one screen: the token of the first. */
  readonly screen: string;
  /** In the line or on the bench, the one that they had. */
  seat: number;
  /** How long they have played since they last sat out, and in all. */
  turnTicks: number;
  playedTicks: number;
  /** When they last changed it, and the one that they have asked for too soon after that. */
  seatedAtMs: number;
  wantedSeat: number | undefined;
  name: string;
  readonly language: Language;
  socketId: string;
  heardAtMs: number;
  /** When they last had a button down. */
  pressedAtMs: number;
  /** Set while the seat is held with no socket. */
  droppedAtMs: number | undefined;
  isAway: boolean;
  /** So long that another leads until they are back, and that someone who waits gets their seat in a new round. */
  isLongGone: boolean;
  wantsRetry: boolean;
  /** Since their last sign of life: time in which they should have dug, and time in which the room waited on their lead. */
  idleMs: number;
  keptWaitingMs: number;
  /** How long a hired bot has sat with no round in play. */
  unusedMs: number;
  idleWarning: Player["idleWarning"];
  readonly signalLimit: SignalLimit;
  /** The last of their inputs that teammates were told of early, and when. */
  tippedSerial: number;
  tippedAtTick: number;
}

export function createMember(
  who: Pick<Member, "token" | "owner" | "address" | "kind" | "screen" | "seat" | "name" | "language" | "socketId">,
  nowMs: number,
): Member {
  // Field by field and all of them, so that members share one shape: a spread gives each its own, and every tick is slower.
  return {
    token: who.token,
    owner: who.owner,
    address: who.address,
    kind: who.kind,
    screen: who.screen,
    seat: who.seat,
    name: who.name,
    language: who.language,
    socketId: who.socketId,
    seatedAtMs: -Infinity,
    wantedSeat: undefined,
    turnTicks: 0,
    playedTicks: 0,
    heardAtMs: nowMs,
    pressedAtMs: -Infinity,
    droppedAtMs: who.kind === "hiredBot" ? nowMs : undefined,
    isAway: false,
    isLongGone: false,
    wantsRetry: false,
    idleMs: 0,
    keptWaitingMs: 0,
    unusedMs: 0,
    idleWarning: 0,
    tippedSerial: -1,
    tippedAtTick: -1,
    signalLimit: new SignalLimit(),
  };
}

export function isHuman({ kind }: Member): boolean {
  return kind === "human";
}

export function isHired({ kind }: Member): boolean {
  return kind === "hiredBot";
}

export function isConnected({ droppedAtMs }: Member): boolean {
  return droppedAtMs === undefined;
}

/** Is there, and can see the game. */
export function isPresent(member: Member): boolean {
  return isConnected(member) && !member.isAway;
}

export function hasJustFallenSilent({ isAway, heardAtMs }: Member, nowMs: number): boolean {
  return !isAway && nowMs - heardAtMs >= AWAY_AFTER_MS;
}

/** A reload keeps the lead, and so does a look at another tab to send the link. */
export function hasJustBeenGoneLong({ isLongGone, heardAtMs, droppedAtMs }: Member, nowMs: number): boolean {
  return !isLongGone && nowMs - heardAtMs >= (droppedAtMs === undefined ? LEND_LEAD_AFTER_MS : AWAY_AFTER_MS);
}

export function hasLostSeat(member: Member, nowMs: number): boolean {
  return nowMs - (member.droppedAtMs ?? nowMs) >= (isHired(member) ? BOT_SEAT_HOLD_MS : SEAT_HOLD_MS);
}
