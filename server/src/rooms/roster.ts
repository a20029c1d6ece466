import { randomInt } from "node:crypto";
import type { Player } from "#shared/net/protocol.ts";

const MANNERS = [
  "Bold",
  "Dusty",
  "Jolly",
  "Lucky",
  "Merry",
  "Muddy",
  "Nimble",
  "Plucky",
  "Rusty",
  "Sooty",
  "Spry",
  "Wily",
];
const BURROWERS = [
  "Badger",
  "Beetle",
  "Ferret",
  "Gopher",
  "Marmot",
  "Mole",
  "Newt",
  "Otter",
  "Shrew",
  "Stoat",
  "Vole",
  "Wombat",
];

/** Who is in a room, by session id. The player who has been here longest leads. */
export class Roster {
  readonly spectators = new Set<string>();
  private readonly bySession = new Map<string, Player>();

  /** In order of arrival. */
  get players(): Player[] {
    return [...this.bySession.values()];
  }

  seatOf(sessionId: string): number | undefined {
    return this.bySession.get(sessionId)?.seat;
  }

  leads(sessionId: string): boolean {
    return this.players.at(0)?.sessionId === sessionId;
  }

  addPlayer(sessionId: string, seat: number, name = this.makeUpName()): void {
    this.bySession.set(sessionId, { sessionId, seat, name });
  }

  rename(sessionId: string, name: string): void {
    const player = this.bySession.get(sessionId);
    if (player) this.bySession.set(sessionId, { ...player, name });
  }

  remove(sessionId: string): void {
    this.bySession.delete(sessionId);
    this.spectators.delete(sessionId);
  }

  /** Shares neither word with a teammate's name, so that either is enough to call someone by. */
  private makeUpName(): string {
    const taken = new Set(this.players.flatMap(({ name }) => name.split(" ")));
    const pick = (words: readonly string[]): string => {
      const free = words.filter((word) => !taken.has(word));
      const choices = free.length > 0 ? free : words;
      return choices[randomInt(choices.length)];
    };
    return `${pick(MANNERS)} ${pick(BURROWERS)}`;
  }
}
