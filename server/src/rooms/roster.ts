import type { BenchedPlayer, Player } from "#shared/net/protocol.ts";
import { hasSatIdle } from "./idling.ts";
import { isConnected, isHired, isHuman, isPresent, type Member } from "./member.ts";

/** Who is in a room. */
export class Roster {
  /** Those who came by the watch link, by socket id. */
  readonly spectators = new Set<string>();
  /** Those with a seat, in line for the lead. */
  members: readonly Member[] = [];
  /** Players who are watching for now. They have no seat, but may take one again. */
  bench: readonly Member[] = [];

  /** As everyone may see them. */
  get players(): Player[] {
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

  get benchedPlayers(): BenchedPlayer[] {
    return this.bench.map((member) => ({ name: member.name, socketId: member.socketId, wasIdle: hasSatIdle(member) }));
  }

  get everyone(): Member[] {
    return [...this.members, ...this.bench];
  }

  get watcherCount(): number {
    return this.spectators.size + this.bench.filter(isConnected).length;
  }

  /** The first human in line who has not lent the lead out. With no human seated, an outside bot. */
  get leader(): Member | undefined {
    const humans = this.members.filter(isHuman);
    const line = humans.length > 0 ? humans : this.members.filter((member) => !isHired(member));
    return line.find(({ lendsLead }) => !lendsLead) ?? line.at(0);
  }

  /** Hired bots alone are no reason to play on. */
  get isAttended(): boolean {
    return this.members.some((member) => isPresent(member) && !isHired(member));
  }

  get attendingHumans(): Member[] {
    return this.members.filter((member) => isPresent(member) && isHuman(member));
  }

  /** Whether a socket is open, other than a hired bot's. */
  get hasCompany(): boolean {
    return this.spectators.size > 0 || this.everyone.some((member) => isConnected(member) && !isHired(member));
  }

  withToken(token: string): Member | undefined {
    return this.everyone.find((member) => member.token === token);
  }

  atSocket(socketId: string): Member | undefined {
    const isAtSocket = (member: Member): boolean => member.socketId === socketId && isConnected(member);
    return this.members.find(isAtSocket) ?? this.bench.find(isAtSocket);
  }

  isSeated(member: Member): boolean {
    return this.members.includes(member);
  }

  /** Time in which the server heard nobody is not the players' silence. */
  excuse(stallMs: number, nowMs: number): void {
    for (const member of this.members) member.heardAtMs = Math.min(member.heardAtMs + stallMs, nowMs);
  }

  putFirst(member: Member): void {
    this.remove(member);
    this.members = [member, ...this.members];
  }

  putLast(member: Member): void {
    this.remove(member);
    this.members = [...this.members, member];
  }

  putOnBench(member: Member): void {
    this.remove(member);
    this.bench = [...this.bench, member];
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    this.bench = this.bench.filter((other) => other !== member);
  }
}
