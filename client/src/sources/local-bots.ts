import type { LocalMatch } from "#shared/net/local-match.ts";
import { localPlayer, type Player } from "#shared/net/protocol.ts";
import { text } from "../text.ts";
import type { PracticeBots } from "./practice-bots.ts";

/** The seats of practice's computer teammates. */
export class LocalBots {
  players: readonly Player[] = [];
  /** How often their code could not be fetched. */
  refusals = 0;
  private hiredCount = 0;
  /** Fetched when the first is added. */
  private minds: PracticeBots | undefined;

  constructor(private readonly match: LocalMatch) {}

  async add(): Promise<void> {
    const code = await import("./practice-bots.ts").catch(() => undefined);
    if (!code) {
      this.refusals++;
      return;
    }
    const seat = this.match.rounds.join();
    if (seat === undefined) return;
    this.minds ??= new code.PracticeBots(this.match, () => this.players.map((bot) => bot.seat));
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

  /** For a new round. Those for whom there is no seat leave. */
  reseat(seats: readonly number[]): void {
    this.players = seats.map((seat, index) => ({ ...this.players[index], seat }));
  }

  update(nowMs: number): void {
    this.minds?.update(nowMs);
  }

  /** For a person who wants a seat. */
  makeRoom(): void {
    const last = this.players.at(-1);
    if (last && this.match.rounds.match.isFull) this.remove(last.socketId);
  }
}
