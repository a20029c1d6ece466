import type { Command } from "#shared/net/protocol.ts";
import type { Member } from "./member.ts";

const MAX_HELD_COMMANDS = 8;

export interface LevelSupply {
  has(id: string): boolean;
  /** Brings a level to hand, at the cost of that address. Never rejects. */
  fetch(id: string, address: string): Promise<unknown>;
}

/**
 * A generated or published level may not be at hand, as when the leader's page got it from another server.
 * Its pick then waits until it is, and so do the commands that follow, which may be to start it.
 */
export class Picks {
  private waiting: { readonly member: Member; readonly held: (() => void)[] } | undefined;

  constructor(private readonly supply: LevelSupply) {}

  /** Calls `obey` now or later. */
  pass(member: Member, isLeader: boolean, command: Command, obey: () => void): void {
    const { waiting, supply } = this;
    if (waiting?.member === member) {
      if (waiting.held.length < MAX_HELD_COMMANDS) waiting.held.push(obey);
    } else if (command.type === "pick" && isLeader && !waiting && !supply.has(command.level)) {
      this.waiting = { member, held: [obey] };
      void supply.fetch(command.level, member.address ?? "").then(() => this.release());
    } else obey();
  }

  private release(): void {
    const held = this.waiting?.held ?? [];
    this.waiting = undefined;
    for (const obey of held) obey();
  }
}
