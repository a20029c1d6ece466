import { isDraftId } from "#shared/games/draft-ids.ts";
import type { Command } from "#shared/net/protocol.ts";
import type { Guard } from "../guard/guard.ts";
import type { Library } from "../levels/library.ts";
import type { CellBudget } from "./cell-budget.ts";
import type { Member } from "./member.ts";

const MAX_HELD_COMMANDS = 8;

export interface PickServices {
  readonly library: Library;
  readonly guard: Pick<Guard, "inTurnOf">;
  readonly cellBudget: CellBudget;
}

/**
 * Some levels cannot be picked on the spot. A generated one may not be at hand, as when the leader's page got it from
 * another server, and a player's may have been removed, or be too large just now. The pick then waits, and so do
 * the commands that follow it, which may be to start it. If it comes to nothing, so do they.
 */
export class Picks {
  private waiting: { readonly member: Member; readonly held: (() => void)[] } | undefined;

  constructor(
    private readonly services: PickServices,
    private readonly roomId: string,
    private readonly onRefusal: () => void,
  ) {}

  /** Calls `obey` now, later or never. */
  pass(member: Member, isLeader: boolean, command: Command, obey: () => void): void {
    const { waiting } = this;
    if (waiting?.member === member) {
      if (waiting.held.length < MAX_HELD_COMMANDS) waiting.held.push(() => this.pass(member, isLeader, command, obey));
    } else if (command.type !== "pick" || !isLeader || !this.needsAsking(command.level)) obey();
    else if (waiting) this.onRefusal();
    else void this.wait(member, command.level, obey);
  }

  private needsAsking(id: string): boolean {
    const { library } = this.services;
    return library.needsFetching(id) || library.isForStore(id) || isDraftId(id);
  }

  private async wait(member: Member, id: string, obey: () => void): Promise<void> {
    const { library, guard, cellBudget } = this.services;
    const { address = "" } = member;
    const held = [obey];
    this.waiting = { member, held };
    const admit = async (): Promise<boolean> => {
      // A short form such as `endless` finds a cave that has another id.
      const isFound = (await library.find(id)) === id;
      if (isFound) cellBudget.makeSpace(address, cellBudget.cellsOf(id), this.roomId);
      return isFound;
    };
    const isAdmitted = await guard.inTurnOf(address, admit).catch(() => false);
    this.waiting = undefined;
    if (isAdmitted) for (const next of held) next();
    else this.onRefusal();
  }
}
