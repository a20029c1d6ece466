import type { Match } from "#shared/net/match.ts";
import type { InputMessage } from "#shared/net/messages.ts";
import type { Command, Lobby } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { SignalLimit } from "#shared/net/signals.ts";
import type { Language } from "#shared/text/languages.ts";
import { Feed, type Outlet } from "./feed.ts";
import { makeUpName } from "./made-up-name.ts";
import { Relay } from "./relay.ts";
import { hasJustBeenGoneLong, hasJustFallenSilent, hasLostSeat, type Member, Roster } from "./roster.ts";

export const MAX_SPECTATORS = 1000;

/** A longer gap between calls of `keepUp` was a stall of our own. */
const STALL_MS = 1500;
/** Each change lays the level out again and sends it to everyone, so a quicker one has to wait. */
const SEAT_CHANGE_GAP_MS = 300;

/** Written by our routes, never by a client. `seat` is the one that a player had before, if any. */
export type Visitor =
  | {
      readonly role: "player";
      readonly token: string;
      readonly name?: string;
      readonly seat?: number;
      readonly language?: Language;
    }
  | { readonly role: "spectator" };

/** What a party needs of the room that it is in. */
export interface Venue<Socket> extends Outlet<Socket> {
  nowMs(): number;
  /** The lobby may have changed, or whether the rounds need ticks. */
  onChange(): void;
  /** Closes a socket whose seat a newer one has taken over. */
  dismiss(socketId: string): void;
}

/** The people in a room and the rounds that they share, without sockets or timers of its own. */
export class Party<Socket extends { readonly sessionId: string }> {
  readonly roster = new Roster();
  private readonly feed: Feed<Socket>;
  private readonly relay: Relay<Socket>;
  private match: Match | undefined;
  private keptUpAtMs: number | undefined;

  constructor(
    readonly rounds: Rounds,
    private readonly venue: Venue<Socket>,
  ) {
    this.feed = new Feed(venue, rounds);
    this.relay = new Relay(rounds, this.roster, this.feed);
  }

  get lobby(): Lobby {
    return this.rounds.lobbyOf(this.roster.players, this.roster.spectators.size);
  }

  /** Says whether there was room. It is one synchronous step, so joins that race cannot overfill the party. */
  join({ sessionId: socketId }: Socket, visitor: Visitor): boolean {
    const { roster } = this;
    if (visitor.role === "spectator") {
      if (roster.spectators.size >= MAX_SPECTATORS) return false;
      roster.spectators.add(socketId);
    } else {
      const member = roster.withToken(visitor.token);
      if (member) this.takeOver(member, socketId);
      else if (!this.seatNewcomer(visitor, socketId)) return false;
    }
    this.settle();
    return true;
  }

  /** The socket has closed. Unless its player said goodbye, the seat is held. */
  part(socket: Socket, isGoodbye: boolean): void {
    const member = this.roster.atSocket(socket.sessionId);
    this.feed.remove(socket);
    this.roster.spectators.delete(socket.sessionId);
    if (member && isGoodbye) {
      this.unseat(member);
    } else if (member) {
      member.droppedAtMs = this.venue.nowMs();
      this.rounds.match.letGo(member.seat);
    }
    this.settle();
  }

  receive(socket: Socket, input: InputMessage): void {
    const member = this.roster.atSocket(socket.sessionId);
    if (member && !input.isBlind) {
      member.heardAtMs = this.venue.nowMs();
      if (member.isAway) {
        this.setAway(member, false);
        this.settle();
      }
      const dueTick = this.rounds.receive(member.seat, input);
      if (dueTick !== undefined) this.relay.tipOffNeighbours(member, { ...input, tick: dueTick });
    }
    this.feed.hear(socket, input);
  }

  obey({ sessionId }: Socket, command: Command): void {
    const member = this.roster.atSocket(sessionId);
    if (!member) return;
    if (command.type === "ping" || command.type === "emote") {
      this.relay.signal(member, command, this.venue.nowMs());
      return;
    }
    if (command.type === "rename") member.name = command.name;
    else if (command.type === "sit") this.changeSeat(member, command.seat);
    else if (member === this.roster.leader) this.rounds.obey(command);
    this.settle();
  }

  tick(): void {
    const { rounds } = this;
    const { phase, countdown } = rounds;
    rounds.tick();
    if (phase !== rounds.phase || countdown !== rounds.countdown) this.settle();
    this.keepUp();
  }

  /** Does what falls due with time. Call about once a second, also while the rounds need no ticks. */
  keepUp(): void {
    const nowMs = this.venue.nowMs();
    const gapMs = nowMs - (this.keptUpAtMs ?? nowMs);
    this.keptUpAtMs = nowMs;
    if (gapMs > STALL_MS) this.roster.excuse(gapMs, nowMs);
    let hasChanged = false;
    for (const member of this.roster.members) {
      if (hasLostSeat(member, nowMs)) this.unseat(member);
      else if (hasJustFallenSilent(member, nowMs)) this.setAway(member, true);
      else if (hasJustBeenGoneLong(member, nowMs)) member.lendsLead = true;
      else if (member.wantedSeat !== undefined) this.changeSeat(member, member.wantedSeat);
      else continue;
      hasChanged = true;
    }
    if (hasChanged) this.settle();
    else this.feed.flush();
  }

  private seatNewcomer(
    { token, name, seat: formerSeat, language = "en" }: Visitor & { role: "player" },
    socketId: string,
  ): boolean {
    const { roster } = this;
    const seat = this.rounds.join(formerSeat);
    if (seat === undefined) return false;
    roster.add({
      token,
      seat,
      name:
        name ??
        makeUpName(
          roster.members.map((member) => member.name),
          language,
        ),
      socketId,
      heardAtMs: this.venue.nowMs(),
      droppedAtMs: undefined,
      isAway: false,
      lendsLead: false,
      signalLimit: new SignalLimit(),
    });
    return true;
  }

  /** The old socket may well look alive: a phone that changes networks sends no goodbye. */
  private takeOver(member: Member, socketId: string): void {
    const old = member.droppedAtMs === undefined ? member.socketId : undefined;
    Object.assign(member, { socketId, droppedAtMs: undefined, heardAtMs: this.venue.nowMs() });
    this.rounds.match.letGo(member.seat);
    this.setAway(member, false);
    if (old !== undefined) this.venue.dismiss(old);
  }

  private changeSeat(member: Member, seat: number): void {
    const nowMs = this.venue.nowMs();
    const isTooSoon = nowMs - (member.seatedAtMs ?? -Infinity) < SEAT_CHANGE_GAP_MS;
    member.wantedSeat = isTooSoon ? seat : undefined;
    if (!isTooSoon && this.rounds.changeSeat(member.seat, seat)) Object.assign(member, { seat, seatedAtMs: nowMs });
  }

  private unseat(member: Member): void {
    this.roster.remove(member);
    this.rounds.leave(member.seat);
  }

  private setAway(member: Member, isAway: boolean): void {
    member.isAway = isAway;
    member.lendsLead &&= isAway;
    this.rounds.match.setAway(member.seat, isAway);
  }

  /** Brings the rounds and the viewers in line with whatever has changed. */
  private settle(): void {
    const { rounds, roster } = this;
    if (this.match !== rounds.match) {
      this.match = rounds.match;
      for (const { seat, isAway } of roster.members) rounds.match.setAway(seat, isAway);
    }
    rounds.setAttended(roster.attendingSeats.length > 0);
    this.feed.flush();
    this.venue.onChange();
  }
}
