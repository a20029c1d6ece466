import { decodeInput } from "#shared/net/messages.ts";
import { ClientMessage, type Command } from "#shared/net/protocol.ts";
import type { GameSocket } from "../sockets/game-socket.ts";
import { PAYLOAD_AT } from "../sockets/wrapping.ts";
import { decodeCommand } from "./commands.ts";
import type { Party } from "./party.ts";
import type { Picks } from "./picks.ts";

interface Owner {
  allows(command: Command): boolean;
  /** The party's state can no longer be trusted. */
  onError(error: unknown): void;
}

/**
 * Hands a party its ticks and its messages, until it is stopped or has thrown. This is kept out of
 * the room, which Colyseus turns into an object whose every field is slow to read.
 */
export class Runner {
  isStopped = false;

  constructor(
    private readonly party: Party<GameSocket>,
    private readonly owner: Owner,
    private readonly picks: Picks,
  ) {}

  readonly tick = (): void => this.run(() => this.party.tick());

  hear(socket: GameSocket, message: Buffer): void {
    if (message[1] === ClientMessage.input) {
      const input = decodeInput(message, PAYLOAD_AT);
      if (input) this.run(() => this.party.receive(socket, input));
      return;
    }
    const { roster } = this.party;
    const member = roster.atSocket(socket.sessionId);
    const command = member && decodeCommand(message.subarray(PAYLOAD_AT));
    if (!member || !command) return;
    this.picks.pass(member, member === roster.leader, command, () => {
      if (this.owner.allows(command)) this.run(() => this.party.obey(socket, command));
    });
  }

  run(action: () => void): void {
    try {
      if (!this.isStopped) action();
    } catch (error) {
      this.owner.onError(error);
    }
  }
}
