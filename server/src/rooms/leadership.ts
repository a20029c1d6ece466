import { MAX_SEATS } from "#shared/core/input.ts";
import type { Access, LeaderCommand } from "#shared/net/protocol.ts";
import { RateLimit } from "#shared/net/rate-limit.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import type { Gate } from "./gate.ts";
import { noteSignOfLife } from "./idling.ts";
import { isHuman, isPresent, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { Seating } from "./seating.ts";

const HIRE_REFILL_MS = 1000;

/** What the leader can do. */
export class Leadership {
  /** How often a bot was asked for in vain. A page tells its leader when this goes up. */
  botRefusals = 0;
  private readonly hireLimit = new RateLimit(MAX_SEATS, HIRE_REFILL_MS);

  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly seating: Seating,
  ) {
    this.setAccess(gate.access, true);
  }

  obey(leader: Member, command: LeaderCommand, nowMs: number): void {
    if (command.type === "kick") this.kick(leader, command.socketId);
    else if (command.type === "handOver") this.handOver(command.socketId);
    else if (command.type === "lock") this.gate.isLocked = command.isLocked;
    else if (command.type === "access") this.setAccess(command.access, command.access !== this.gate.access);
    else if (command.type === "addBot") this.addBot(leader, nowMs);
    else this.rounds.obey(command);
  }

  private kick(leader: Member, socketId: string): void {
    const member = this.roster.everyone.find((each) => each.socketId === socketId);
    if (member && member !== leader) this.seating.kick(member);
  }

  private handOver(socketId: string): void {
    const heir = this.roster.members.find((each) => each.socketId === socketId);
    if (!heir || !isHuman(heir) || !isPresent(heir)) return;
    noteSignOfLife(heir);
    this.roster.putFirst(heir);
  }

  /** Strangers are spared each other's rocks. */
  private setAccess(access: Access, isNew: boolean): void {
    this.gate.access = access;
    if (isNew && access === "open") this.rounds.obey({ type: "houseRules", friendlyStun: true });
  }

  private addBot(leader: Member, nowMs: number): void {
    if (this.rounds.match.isFull || !isHuman(leader)) return;
    if (!this.hireLimit.take(nowMs) || !this.seating.hireBot(leader.language)) this.botRefusals++;
  }
}
