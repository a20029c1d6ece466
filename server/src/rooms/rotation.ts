import type { Match } from "#shared/net/match.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { seatNumbers } from "#shared/net/seat-numbers.ts";
import { isHired, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { Seating } from "./seating.ts";
import { firstInLine, nextTeam, wasPlayed } from "./turns.ts";

/** Moves people between the line and the seats, as turns.ts decides. */
export class Rotation {
  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly seating: Seating,
    /** A watcher has become a player in mid-round. */
    private readonly onNewRole: (member: Member) => void,
  ) {
    // Only now, so that a result shows the team that played.
    rounds.dealSeats = (maxSeats: number, last: Match): number[] =>
      this.deal(nextTeam(roster, maxSeats, wasPlayed(last)), maxSeats);
  }

  /** Who would play the next round of this game. */
  get nextTeam(): Member[] {
    return nextTeam(this.roster, this.rounds.match.game.maxSeats, true);
  }

  /** Those whose players would make way if another round began now. */
  get seatsToGiveUp(): number[] {
    const { match } = this.rounds;
    const team = nextTeam(this.roster, match.game.maxSeats, wasPlayed(match));
    return this.roster.members.filter((member) => !team.includes(member)).map(({ seat }) => seat);
  }

  countTick(): void {
    const { members, line, bench } = this.roster;
    for (const member of members) {
      member.turnTicks++;
      member.playedTicks++;
    }
    // Only play that is sat out ends a turn, so going from game to game in the lobby reshuffles nobody.
    for (const member of line) member.turnTicks = 0;
    for (const member of bench) member.turnTicks = 0;
  }

  /** Call after any change. A seat that is left after a round stays empty, or the result would name the wrong player. */
  keepSeatsFilled(): void {
    const { rounds, roster } = this;
    if (roster.line.length > 0 && rounds.phase !== "ended") this.callUp();
    if (rounds.phase !== "lobby") return;
    this.closeRanks();
    if (roster.line.length > 0 && rounds.needsTicks) this.checkStartingTeam();
  }

  /** Someone has joined the line. Even at a result they get a free seat, unless others were waiting for the next round. */
  welcome(): void {
    if (this.roster.line.length === 1) this.callUp();
  }

  /** The seats of a moment go in order, so one that is left before the start passes to whoever had the last. */
  private closeRanks(): void {
    const { moment, match } = this.rounds;
    const { members } = this.roster;
    const isInOrder = !moment || members.every(({ seat }) => moment.seats.indexOf(seat) < members.length);
    if (!isInOrder) this.rounds.reseat(this.deal(members, match.game.maxSeats));
  }

  private callUp(): void {
    const { roster, seating } = this;
    for (const member of firstInLine(roster, seating.freeSeats)) {
      this.bringIn(member, seating.takeSeat(member.seat));
      seating.setAway(member, member.isAway);
      this.onNewRole(member);
    }
  }

  /** The lobby may have lasted, and a round must not start with an absentee in the place of someone who waits. */
  private checkStartingTeam(): void {
    const { maxSeats } = this.rounds.match.game;
    const team = nextTeam(this.roster, maxSeats, false);
    if (team.some((member) => !this.roster.isSeated(member))) this.rounds.reseat(this.deal(team, maxSeats));
  }

  /** Gives the seats of `team`. Those who stay have the first pick, so as to keep their colours. */
  private deal(team: readonly Member[], maxSeats: number): number[] {
    const { roster } = this;
    const staying = team.filter((member) => roster.isSeated(member));
    const inOrder = [...staying, ...team.filter((member) => !staying.includes(member))];
    for (const member of roster.members) if (!team.includes(member)) this.sendOut(member);
    const wishes = inOrder.map(({ seat }) => seat);
    const seats = seatNumbers(wishes, maxSeats, this.rounds.moment?.seats);
    inOrder.forEach((member, index) => {
      if (staying.includes(member)) member.seat = seats[index];
      else this.bringIn(member, seats[index]);
    });
    return seats;
  }

  private bringIn(member: Member, seat: number): void {
    this.roster.takeOutOfLine(member);
    member.seat = seat;
  }

  /** Its seat goes with the old round. */
  private sendOut(member: Member): void {
    this.roster.putInLine(member);
    Object.assign(member, { wantsRetry: false, wantedSeat: undefined, idleWarning: 0 });
    if (isHired(member)) this.seating.kick(member);
  }
}
