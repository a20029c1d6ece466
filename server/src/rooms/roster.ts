import type { BenchedPlayer, Player, WaitingPlayer } from "#shared/net/protocol.ts";
import { hasSatIdle } from "./idling.ts";
import { isConnected, isHired, isHuman, isPresent, type Member } from "./member.ts";

/** Who is in a room. */
export class Roster {
  /** Those who came by the watch link, by socket id. */
  readonly spectators = new Set<string>();
  /** Those of them that are /tv, which nobody need be looking at. */
  readonly televisions = new Set<string>();
  /** Those who have a seat or wait for one, in the order that the lead passes. */
  team: readonly Member[] = [];
  /** Those of the team who wait, in order. */
  line: readonly Member[] = [];
  /** Players who are watching for now. They do not wait for a seat, but may ask for one again. */
  bench: readonly Member[] = [];

  /** Those of the team with a seat. */
  members: readonly Member[] = [];

  /** As everyone may see them. */
  get players(): Omit<Player, "sitsOutNext">[] {
    const { leader } = this;
    return this.members.map((member) => {
      const { seat, name, socketId, isAway, wantsRetry, idleWarning } = member;
      return {
        seat,
        name,
        socketId,
        isAway,
        leads: member === leader,
        isBot: !isHuman(member),
        wantsRetry,
        idleWarning,
      };
    });
  }

  waitingPlayers(nextTeam: readonly Member[]): WaitingPlayer[] {
    const { leader } = this;
    return this.line.map((member) => {
      const { name, socketId, isAway } = member;
      const isNext = nextTeam.includes(member);
      return { name, socketId, isAway, leads: member === leader, isBot: !isHuman(member), isNext };
    });
  }

  get benchedPlayers(): BenchedPlayer[] {
    return this.bench.map((member) => ({ name: member.name, socketId: member.socketId, wasIdle: hasSatIdle(member) }));
  }

  get everyone(): Member[] {
    return [...this.team, ...this.bench];
  }

  get watcherCount(): number {
    return this.spectators.size + this.bench.filter(isConnected).length;
  }

  /** The first human of the team who is not long gone, whether seated or waiting. With no human, an outside bot. */
  get leader(): Member | undefined {
    const humans = this.team.filter(isHuman);
    const heirs = humans.length > 0 ? humans : this.team.filter((member) => !isHired(member));
    return heirs.find(({ isLongGone }) => !isLongGone) ?? heirs.at(0);
  }

  /** Hired bots alone are no reason to play on. */
  get isAttended(): boolean {
    return this.members.some((member) => isPresent(member) && !isHired(member));
  }

  /** Counts those who wait. */
  get attendingHumans(): Member[] {
    return this.team.filter((member) => isPresent(member) && isHuman(member));
  }

  /** Whether a socket is open, other than a hired bot's or a television's. */
  get hasCompany(): boolean {
    const hasAudience = this.spectators.size > this.televisions.size;
    return hasAudience || this.everyone.some((member) => isConnected(member) && !isHired(member));
  }

  withToken(token: string): Member | undefined {
    return this.everyone.find((member) => member.token === token);
  }

  atSocket(socketId: string): Member | undefined {
    const isAtSocket = (member: Member): boolean => member.socketId === socketId && isConnected(member);
    return this.team.find(isAtSocket) ?? this.bench.find(isAtSocket);
  }

  isSeated(member: Member): boolean {
    return this.members.includes(member);
  }

  isInTeam(member: Member): boolean {
    return this.team.includes(member);
  }

  /** Time in which the server heard nobody is not the players' silence. */
  excuse(stallMs: number, nowMs: number): void {
    for (const member of this.team) member.heardAtMs = Math.min(member.heardAtMs + stallMs, nowMs);
  }

  addSpectator(socketId: string, isTv = false): void {
    this.spectators.add(socketId);
    if (isTv) this.televisions.add(socketId);
  }

  removeSpectator(socketId: string): void {
    this.spectators.delete(socketId);
    this.televisions.delete(socketId);
  }

  putFirst(member: Member): void {
    this.arrange([member, ...without(this.team, member)], this.line);
  }

  putLast(member: Member): void {
    this.bench = without(this.bench, member);
    this.arrange([...without(this.team, member), member], this.line);
  }

  putInLine(member: Member): void {
    this.arrange(this.team, [...this.line, member]);
  }

  takeOutOfLine(member: Member): void {
    this.arrange(this.team, without(this.line, member));
  }

  putOnBench(member: Member): void {
    this.remove(member);
    this.bench = [...this.bench, member];
  }

  remove(member: Member): void {
    this.arrange(without(this.team, member), without(this.line, member));
    this.bench = without(this.bench, member);
  }

  /** Every tick and every input asks for the members, so they are worked out here and not then. */
  private arrange(team: readonly Member[], line: readonly Member[]): void {
    this.team = team;
    this.line = line;
    this.members = team.filter((member) => !line.includes(member));
  }
}

function without(members: readonly Member[], member: Member): Member[] {
  return members.filter((other) => other !== member);
}
