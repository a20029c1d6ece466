import type { Match } from "#shared/net/match.ts";
import type { InputMessage } from "#shared/net/messages.ts";
import type { Access, Command, Lobby } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { RunRecorder } from "../runs/run-recorder.ts";
import { Feed } from "./feed.ts";
import { Gate } from "./gate.ts";
import { noteSignOfLife } from "./idling.ts";
import { Leadership } from "./leadership.ts";
import { isHuman, type Member } from "./member.ts";
import { type Bars, enforce } from "./oversight.ts";
import { Relay } from "./relay.ts";
import { RetryVote } from "./retry-vote.ts";
import { Roster } from "./roster.ts";
import { Rotation } from "./rotation.ts";
import { Seating } from "./seating.ts";
import { Upkeep } from "./upkeep.ts";
import type { Visitor, WiredVenue } from "./venue.ts";

const NEED_A_SEAT: readonly Command["type"][] = ["ping", "emote", "sit", "vote"];

/** The people in a room and the rounds that they share, without sockets or timers of its own. */
export class Party<Socket extends { readonly sessionId: string }> {
  readonly roster = new Roster();
  readonly gate: Gate;
  readonly seating: Seating;
  readonly runRecorder: RunRecorder;
  private readonly feed: Feed<Socket>;
  private readonly relay: Relay<Socket>;
  private readonly rotation: Rotation;
  private readonly leadership: Leadership;
  private readonly retryVote: RetryVote;
  private readonly upkeep: Upkeep;
  private match: Match | undefined;

  constructor(
    readonly rounds: Rounds,
    private readonly venue: WiredVenue<Socket>,
    access: Access = "invite",
    private readonly maxSpectators = Infinity,
  ) {
    const { roster } = this;
    // A player's picture runs ahead and a watcher's does not, so it starts over.
    const onNewRole = ({ socketId }: Member): void => this.feed.resend(({ sessionId }) => sessionId === socketId);
    this.gate = new Gate(access);
    this.seating = new Seating(rounds, roster, this.gate, venue, onNewRole);
    this.rotation = new Rotation(rounds, roster, this.seating, onNewRole);
    this.leadership = new Leadership(rounds, roster, this.gate, this.seating);
    this.retryVote = new RetryVote(rounds, roster);
    this.upkeep = new Upkeep(rounds, roster, this.gate, this.seating);
    this.runRecorder = new RunRecorder(rounds, roster, this.gate, venue);
    this.feed = new Feed(venue, rounds);
    this.relay = new Relay(rounds, roster, this.feed);
  }

  get lobby(): Lobby {
    const { roster, gate } = this;
    const { seatsToGiveUp } = this.rotation;
    return {
      ...this.rounds.lobby,
      players: roster.players.map((player) => ({ ...player, sitsOutNext: seatsToGiveUp.includes(player.seat) })),
      line: roster.waitingPlayers(this.rotation.nextTeam),
      bench: roster.benchedPlayers,
      spectators: roster.watcherCount,
      freeSeats: this.seating.freeSeats,
      isFull: this.seating.isFull,
      access: gate.access,
      isLocked: gate.isLocked,
      pickRefusals: this.leadership.pickRefusals,
      botRefusals: this.leadership.botRefusals,
      run: this.runRecorder.notice,
    };
  }

  /** Says whether they got in. It is one synchronous step, so joins that race cannot overfill the party. */
  join({ sessionId: socketId }: Socket, visitor: Visitor): boolean {
    const { roster, seating } = this;
    if (visitor.role === "player" ? seating.refusalOf(visitor) : roster.spectators.size >= this.maxSpectators)
      return false;
    if (visitor.role === "spectator") roster.addSpectator(socketId, visitor.isTv);
    else if (seating.admit(visitor, socketId) === "new") this.rotation.welcome();
    this.settle();
    return true;
  }

  /** The socket has closed. Unless its player said goodbye, their place is held. */
  part(socket: Socket, isGoodbye: boolean): void {
    const member = this.roster.atSocket(socket.sessionId);
    this.feed.remove(socket);
    this.roster.removeSpectator(socket.sessionId);
    if (member && isGoodbye) {
      this.seating.remove(member);
    } else if (member) {
      member.droppedAtMs = this.venue.nowMs();
      if (this.roster.isSeated(member)) this.rounds.match.letGo(member.seat);
    }
    this.settle();
  }

  receive(socket: Socket, input: InputMessage): void {
    const member = this.roster.atSocket(socket.sessionId);
    if (member && this.roster.isInTeam(member) && !input.isBlind) {
      member.heardAtMs = this.venue.nowMs();
      if (input.held | input.pressed) {
        noteSignOfLife(member);
        member.pressedAtMs = member.heardAtMs;
      }
      if (member.isAway) {
        this.seating.setAway(member, false);
        this.settle();
      }
      const dueTick = this.roster.isSeated(member) ? this.rounds.receive(member.seat, input) : undefined;
      if (dueTick !== undefined) this.relay.tipOff(member, input, dueTick);
    }
    this.feed.hear(socket, input);
  }

  obey({ sessionId }: Socket, command: Command): void {
    const member = this.roster.atSocket(sessionId);
    if (!member) return;
    if (this.roster.isInTeam(member)) this.obeyPlayer(member, command);
    else if (command.type === "sitDown" && this.seating.sitDown(member)) this.rotation.welcome();
    this.settle();
  }

  refusePick(): void {
    this.leadership.pickRefusals++;
    this.settle();
  }

  enforce(bars: Bars): void {
    enforce(this, bars, this.venue.dismiss);
    this.settle();
  }

  tick(): void {
    const { rounds } = this;
    const { phase, countdown } = rounds;
    if (phase === "playing") {
      this.rotation.countTick();
      this.runRecorder.playTick();
    } else {
      rounds.tick();
    }
    if (phase !== rounds.phase || countdown !== rounds.countdown) this.settle();
    this.feed.followTick();
    if (this.venue.nowMs() >= this.upkeep.dueAtMs) this.keepUp();
  }

  /** Does what falls due with time. Call about once a second while the rounds need no ticks. */
  keepUp(): void {
    if (this.upkeep.run(this.venue.nowMs())) this.settle();
    else if (!this.rounds.needsTicks) this.feed.flush();
  }

  private obeyPlayer(member: Member, command: Command): void {
    const nowMs = this.venue.nowMs();
    noteSignOfLife(member);
    if (NEED_A_SEAT.includes(command.type) && !this.roster.isSeated(member)) return;
    switch (command.type) {
      case "ping":
      case "emote":
        this.relay.signal(member, command, nowMs);
        break;
      case "rename":
        member.name = command.name;
        break;
      case "sit":
        this.seating.changeSeat(member, command.seat);
        break;
      case "vote":
        this.retryVote.cast(member, command.wantsRetry);
        break;
      case "standUp":
        if (isHuman(member)) this.seating.standUp(member);
        break;
      case "sitDown":
      case "stay":
        break;
      default:
        if (member === this.roster.leader) this.leadership.obey(member, command, nowMs);
    }
  }

  /** Brings the rounds and the viewers in line with whatever has changed. */
  private settle(): void {
    const { rounds, roster } = this;
    this.seating.clearUpAfterHumans();
    this.rotation.keepSeatsFilled();
    this.retryVote.dropIfStale();
    this.runRecorder.follow();
    if (this.match !== rounds.match) {
      this.match = rounds.match;
      for (const { seat, isAway } of roster.members) rounds.match.setAway(seat, isAway);
    }
    rounds.setAttended(roster.isAttended);
    this.feed.flushFrames();
    // The lobby tells each client its seat, which it must know before it predicts from a snapshot.
    this.venue.onChange();
    this.feed.flush();
  }
}
