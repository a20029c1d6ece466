import { type BenchedPlayer, type Lobby, type Player, ServerMessage, type WaitingPlayer } from "./protocol.ts";
import type { RemoteMatch } from "./remote-match.ts";

/**
 * A room's lobby as one client follows it, and that client's place in it. A lobby comes before the
 * snapshot that goes with it. One of another game is held back until then, so that the two change together.
 */
export class RemoteLobby {
  current: Lobby | undefined;
  /** At most one of these is set, and none for a spectator. */
  me: Player | undefined;
  waiting: WaitingPlayer | undefined;
  benched: BenchedPlayer | undefined;
  private held: readonly [Lobby, string] | undefined;

  constructor(private readonly match: RemoteMatch) {}

  take(lobby: Lobby, ownSocketId: string): void {
    if (lobby.game === (this.match.gameId ?? lobby.game)) this.follow(lobby, ownSocketId);
    else this.held = [lobby, ownSocketId];
  }

  /** Hands a message on to the match. */
  receive(type: number, bytes: Uint8Array, nowMs: number): void {
    if (type === ServerMessage.snapshot && this.held) this.follow(...this.held);
    this.match.receive(type, bytes, nowMs);
  }

  private follow(lobby: Lobby, ownSocketId: string): void {
    const isUs = ({ socketId }: Pick<Player, "socketId">): boolean => socketId === ownSocketId;
    this.held = undefined;
    this.current = lobby;
    this.me = lobby.players.find(isUs);
    this.waiting = lobby.line.find(isUs);
    this.benched = lobby.bench.find(isUs);
    this.match.seat = this.me?.seat;
  }
}
