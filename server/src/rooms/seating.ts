import { randomUUID } from "node:crypto";
import { MAX_SEATS } from "#shared/core/input.ts";
import { KICKED, type PlayerRefusal, SEAT_MOVED } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import type { Gate } from "./gate.ts";
import { noteSignOfLife } from "./idling.ts";
import { makeUpName } from "./made-up-name.ts";
import { createMember, isConnected, isHired, isHuman, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { PlayingVisitor, Venue } from "./venue.ts";

export const MAX_BENCHED = 16;
/** Seated or waiting, whatever the game. */
const MAX_TEAM = MAX_SEATS;
const MAX_AT_ONE_SCREEN = 2;
const NO_SEAT = -1;
/** Each change lays the level out again and sends it to everyone, so a quicker one has to wait. */
const SEAT_CHANGE_GAP_MS = 300;

/** Every way into and out of the team. It keeps the roster and the rounds in step. People come in by the line. */
export class Seating {
  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly venue: Venue,
    /** A player has become a watcher. */
    private readonly onNewRole: (member: Member) => void,
  ) {}

  /** Counts those of hired bots, which give way. */
  get freeSeats(): number {
    return this.rounds.match.game.maxSeats - this.roster.members.filter((member) => !isHired(member)).length;
  }

  get isFull(): boolean {
    return this.roster.team.filter((member) => !isHired(member)).length >= MAX_TEAM;
  }

  refusalOf({ token, isBot }: PlayingVisitor): PlayerRefusal | undefined {
    if (this.roster.withToken(token)) return undefined;
    const { team, members } = this.roster;
    // Hired bots give way only to people.
    const wouldOustBot = this.rounds.match.isFull && members.some(isHired);
    const isFull = isBot ? team.length >= MAX_TEAM || wouldOustBot : this.isFull;
    return this.gate.refusalOf(token) ?? (isFull ? "full" : undefined);
  }

  /** For a visitor who is not refused. */
  admit(visitor: PlayingVisitor, socketId: string): "new" | "back" {
    const member = this.roster.withToken(visitor.token);
    if (member) {
      member.address = visitor.address;
      this.moveToSocket(member, socketId);
      return "back";
    }
    this.roster.putInLine(this.enrol(visitor, visitor.isBot ? "outsideBot" : "human", socketId));
    this.gate.noteArrival(this.venue.nowMs());
    return "new";
  }

  /** Says whether the server had a bot to spare. There must be an empty seat. */
  hireBot({ language, address }: Member): boolean {
    const token = this.venue.hireBot(address);
    // Until it has a socket it needs some id, for the leader to remove it by.
    if (token) this.enrol({ role: "player", token, language, seat: this.takeSeat() }, "hiredBot", randomUUID());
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
    if (roster.isSeated(member)) this.rounds.leave(member.seat);
    roster.putOnBench(member);
    Object.assign(member, { wantsRetry: false, wantedSeat: undefined, idleWarning: 0 });
    this.onNewRole(member);
    if (roster.bench.length <= MAX_BENCHED) return;
    const [longest] = roster.bench;
    roster.remove(longest);
    if (isConnected(longest)) roster.spectators.add(longest.socketId);
  }

  /** Says whether they are back in the team. */
  sitDown(member: Member): boolean {
    if (this.isFull || this.hasJustMoved(member)) return false;
    const nowMs = this.venue.nowMs();
    Object.assign(member, { seatedAtMs: nowMs, heardAtMs: nowMs });
    this.roster.putLast(member);
    this.roster.putInLine(member);
    this.setAway(member, false);
    noteSignOfLife(member);
    return true;
  }

  /** One must be free. The match hands back a seat that was left, with whatever befell it, so there is no free life. */
  takeSeat(formerSeat?: number): number {
    const bot = this.rounds.match.isFull && this.roster.members.findLast(isHired);
    if (bot) this.kick(bot);
    const seat = this.rounds.join(formerSeat);
    if (seat === undefined) throw new Error("someone was called to a game with no free seat");
    return seat;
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
    member.isLongGone &&= isAway;
    if (this.roster.isSeated(member)) this.rounds.match.setAway(member.seat, isAway);
  }

  private hasJustMoved({ seatedAtMs }: Member): boolean {
    return this.venue.nowMs() - seatedAtMs < SEAT_CHANGE_GAP_MS;
  }

  private enrol(visitor: PlayingVisitor, kind: Member["kind"], socketId: string): Member {
    const { token, owner, address, language = "en", seat = NO_SEAT, beside = token } = visitor;
    const { everyone } = this.roster;
    const screen = everyone.filter((other) => other.screen === beside).length < MAX_AT_ONE_SCREEN ? beside : socketId;
    const teammates = everyone.map((member) => member.name);
    const name = visitor.name ?? makeUpName(teammates, language, visitor.usualName);
    const member = createMember(
      { token, owner, address, kind, screen, seat, name, socketId, language },
      this.venue.nowMs(),
    );
    this.roster.putLast(member);
    return member;
  }

  /** The old socket may well look alive: a phone that changes networks sends no goodbye. */
  private moveToSocket(member: Member, socketId: string): void {
    const old = isConnected(member) ? member.socketId : undefined;
    Object.assign(member, { socketId, droppedAtMs: undefined, heardAtMs: this.venue.nowMs() });
    if (this.roster.isSeated(member)) this.rounds.match.letGo(member.seat);
    this.setAway(member, false);
    if (old !== undefined) this.venue.dismiss(old, SEAT_MOVED);
  }
}
