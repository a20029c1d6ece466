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
/** Most commands lay the level out again and send it to everyone. No person is this quick for long. */
const COMMAND_BURST = 30;
const COMMAND_REFILL_MS = 200;
/** All that an outside bot may do while it leads, so that it cannot shut out a host who is watching. */
const FOR_BOTS: readonly LeaderCommand["type"][] = ["start", "next", "resume"];

/** What the leader can do. */
export class Leadership {
  /** How often a bot was asked for in vain. A page tells its leader when this goes up. */
  botRefusals = 0;
  /** The same for a level. */
  pickRefusals = 0;
  private readonly hireLimit = new RateLimit(MAX_SEATS, HIRE_REFILL_MS);
  private readonly commandLimit = new RateLimit(COMMAND_BURST, COMMAND_REFILL_MS);

  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly seating: Seating,
  ) {
    this.setAccess(gate.access, true);
  }

  obey(leader: Member, command: LeaderCommand, nowMs: number): void {
    if (!isHuman(leader) && !FOR_BOTS.includes(command.type)) return;
    if (command.type === "kick") this.kick(leader, command.socketId);
    else if (command.type === "addBot") this.addBot(leader, nowMs);
    else if (!this.commandLimit.take(nowMs)) return;
    else if (command.type === "handOver") this.handOver(command.socketId);
    else if (command.type === "lock") this.gate.isLocked = command.isLocked;
    else if (command.type === "access") this.setAccess(command.access, command.access !== this.gate.access);
    else this.rounds.obey(command);
  }

  private kick(leader: Member, socketId: string): void {
    const member = this.roster.everyone.find((each) => each.socketId === socketId);
    if (member && member !== leader) this.seating.kick(member);
  }

  private handOver(socketId: string): void {
    const heir = this.roster.team.find((each) => each.socketId === socketId);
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
    if (this.rounds.match.isFull) return;
    if (!this.hireLimit.take(nowMs) || !this.seating.hireBot(leader)) this.botRefusals++;
  }
}
