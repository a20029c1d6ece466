import { randomUUID } from "node:crypto";
import { KICKED, type PlayerRefusal, SEAT_MOVED } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import type { Gate } from "./gate.ts";
import { noteSignOfLife } from "./idling.ts";
import { makeUpName } from "./made-up-name.ts";
import { createMember, isConnected, isHired, isHuman, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { PlayingVisitor, Venue } from "./venue.ts";

export const MAX_BENCHED = 16;
/** Each change lays the level out again and sends it to everyone, so a quicker one has to wait. */
const SEAT_CHANGE_GAP_MS = 300;

/** Every way into and out of a seat. It keeps the roster and the rounds in step. */
export class Seating {
  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly venue: Venue,
    /** A player has become a watcher, or the reverse. */
    private readonly onNewRole: (member: Member) => void,
  ) {}

  /** For humans, to whom hired bots give way. */
  get freeSeats(): number {
    return this.rounds.match.game.maxSeats - this.roster.members.filter((member) => !isHired(member)).length;
  }

  refusalOf({ token, isBot }: PlayingVisitor): PlayerRefusal | undefined {
    if (this.roster.withToken(token)) return undefined;
    const isFull = isBot ? this.rounds.match.isFull : this.freeSeats === 0;
    return this.gate.refusalOf(token) ?? (isFull ? "full" : undefined);
  }

  /** For a visitor who is not refused. */
  admit(visitor: PlayingVisitor, socketId: string): void {
    const member = this.roster.withToken(visitor.token);
    if (member) {
      this.takeOver(member, socketId);
    } else {
      this.seatNewcomer(visitor, visitor.isBot ? "outsideBot" : "human", socketId);
      this.gate.noteArrival(this.venue.nowMs());
    }
  }

  /** Says whether the server had a bot to spare. There must be an empty seat. */
  hireBot(language: PlayingVisitor["language"]): boolean {
    const token = this.venue.hireBot();
    // Until it has a socket it needs some id, for the leader to remove it by.
    if (token) this.seatNewcomer({ role: "player", token, language }, "hiredBot", randomUUID());
    return token !== undefined;
  }

  changeSeat(member: Member, seat: number): void {
    const isTooSoon = this.hasJustMoved(member);
    member.wantedSeat = isTooSoon ? seat : undefined;
    if (isTooSoon || !this.rounds.changeSeat(member.seat, seat)) return;
    Object.assign(member, { seat, seatedAtMs: this.venue.nowMs() });
  }

  standUp(member: Member): void {
    const { roster } = this;
    this.rounds.leave(member.seat);
    roster.putOnBench(member);
    Object.assign(member, { wantsRetry: false, wantedSeat: undefined, idleWarning: 0 });
    this.onNewRole(member);
    if (roster.bench.length <= MAX_BENCHED) return;
    const [longest] = roster.bench;
    roster.remove(longest);
    if (isConnected(longest)) roster.spectators.add(longest.socketId);
  }

  /** The match hands back the seat that was left, with whatever befell its digger, so this gives no free life. */
  sitDown(member: Member): void {
    const seat = this.hasJustMoved(member) ? undefined : this.takeSeat(member.seat);
    if (seat === undefined) return;
    const nowMs = this.venue.nowMs();
    Object.assign(member, { seat, seatedAtMs: nowMs, heardAtMs: nowMs });
    this.roster.putLast(member);
    this.setAway(member, false);
    noteSignOfLife(member);
    this.onNewRole(member);
  }

  kick(member: Member): void {
    if (!isHired(member)) this.gate.bar(member.token);
    this.remove(member);
    if (isConnected(member)) this.venue.dismiss(member.socketId, KICKED);
  }

  remove(member: Member): void {
    if (this.roster.isSeated(member)) this.rounds.leave(member.seat);
    this.roster.remove(member);
    if (isHired(member)) this.venue.releaseBot(member.token);
  }

  /** Once the last human has gone, the bots that they hired go too, and so does a lock that nobody could undo. */
  clearUpAfterHumans(): void {
    if (this.roster.everyone.some(isHuman)) return;
    this.gate.isLocked = false;
    for (const bot of this.roster.members.filter(isHired)) this.kick(bot);
  }

  setAway(member: Member, isAway: boolean): void {
    member.isAway = isAway;
    member.lendsLead &&= isAway;
    this.rounds.match.setAway(member.seat, isAway);
  }

  private hasJustMoved({ seatedAtMs = -Infinity }: Member): boolean {
    return this.venue.nowMs() - seatedAtMs < SEAT_CHANGE_GAP_MS;
  }

  private takeSeat(formerSeat: number | undefined): number | undefined {
    const bot = this.rounds.match.isFull && this.roster.members.findLast(isHired);
    if (bot) this.kick(bot);
    return this.rounds.join(formerSeat);
  }

  private seatNewcomer(visitor: PlayingVisitor, kind: Member["kind"], socketId: string): void {
    const { token, language = "en" } = visitor;
    const seat = this.takeSeat(visitor.seat);
    if (seat === undefined) throw new Error("a newcomer was let into a full room");
    const teammates = this.roster.everyone.map((member) => member.name);
    const name = visitor.name ?? makeUpName(teammates, language);
    this.roster.putLast(createMember({ token, kind, seat, name, socketId, language }, this.venue.nowMs()));
  }

  /** The old socket may well look alive: a phone that changes networks sends no goodbye. */
  private takeOver(member: Member, socketId: string): void {
    const old = isConnected(member) ? member.socketId : undefined;
    Object.assign(member, { socketId, droppedAtMs: undefined, heardAtMs: this.venue.nowMs() });
    if (this.roster.isSeated(member)) {
      this.rounds.match.letGo(member.seat);
      this.setAway(member, false);
    }
    if (old !== undefined) this.venue.dismiss(old, SEAT_MOVED);
  }
}
