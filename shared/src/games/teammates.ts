import type { Teammate } from "../core/teammate.ts";
import { CaveTeammate } from "./cave/teammate/teammate.ts";

const BY_GAME: ReadonlyMap<string, new (seat: number) => Teammate> = new Map([["cave", CaveTeammate]]);

/** Computer teammates for a room, whose game and seats may change. Each is made when it is first asked for. */
export class Teammates {
  private gameId = "";
  private bySeat: (Teammate | undefined)[] = [];

  at(gameId: string, seat: number): Teammate | undefined {
    if (gameId !== this.gameId) this.bySeat = [];
    this.gameId = gameId;
    const Kind = BY_GAME.get(gameId);
    this.bySeat[seat] ??= Kind && new Kind(seat);
    return this.bySeat[seat];
  }
}
