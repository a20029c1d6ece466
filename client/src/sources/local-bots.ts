import type { LocalMatch } from "#shared/net/local-match.ts";
import { localPlayer, type Player } from "#shared/net/protocol.ts";
import { text } from "../text.ts";

/** The seats of practice's computer teammates. */
export class LocalBots {
  players: readonly Player[] = [];
  private hiredCount = 0;

  constructor(private readonly match: LocalMatch) {}

  async add(): Promise<void> {
    const seat = this.match.rounds.join();
    if (seat === undefined) return;
    const number = ++this.hiredCount;
    const bot = localPlayer(seat, text.crew.botName(number), { socketId: `bot ${number}`, isBot: true });
    this.players = [...this.players, bot];
  }

  remove(socketId: string): void {
    const bot = this.players.find((player) => player.socketId === socketId);
    if (!bot) return;
    this.match.rounds.leave(bot.seat);
    this.players = this.players.filter((player) => player !== bot);
  }

  /** For a person who wants a seat. */
  makeRoom(): void {
    const last = this.players.at(-1);
    if (last && this.match.rounds.match.isFull) this.remove(last.socketId);
  }
}
