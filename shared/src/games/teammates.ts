import type { Teammate } from "../core/teammate.ts";
import { CaveTeammate } from "./cave/teammate/teammate.ts";
import * as Cave from "./cave/variables.ts";
import { MazeTeammate } from "./maze/teammate/teammate.ts";
import * as Maze from "./maze/variables.ts";
import { WellTeammate } from "./well/teammate/teammate.ts";
import * as Well from "./well/variables.ts";

/** What players have done in a round: a noun in the singular, and the first seat's variable that counts it. */
type Deeds = Readonly<Record<string, number>>;

interface Listing {
  readonly Kind: new (seat: number) => Teammate;
  readonly deeds: Deeds;
}

const BY_GAME: Readonly<Partial<Record<string, Listing>>> = {
  cave: { Kind: CaveTeammate, deeds: { diamond: Cave.DIAMONDS_TAKEN, rescue: Cave.RESCUES, fall: Cave.DEATHS } },
  maze: { Kind: MazeTeammate, deeds: { coin: Maze.COINS_EATEN, ghost: Maze.GHOSTS_EATEN } },
  well: { Kind: WellTeammate, deeds: { row: Well.ROWS_CLEARED, piece: Well.PIECES_LOCKED } },
};

export function deedsIn(gameId: string): Deeds {
  return BY_GAME[gameId]?.deeds ?? {};
}

/** Computer teammates for a room, whose game and seats may change. Each is made when it is first asked for. */
export class Teammates {
  private gameId = "";
  private bySeat: (Teammate | undefined)[] = [];

  at(gameId: string, seat: number): Teammate | undefined {
    if (gameId !== this.gameId) this.bySeat = [];
    this.gameId = gameId;
    const Kind = BY_GAME[gameId]?.Kind;
    this.bySeat[seat] ??= Kind && new Kind(seat);
    return this.bySeat[seat];
  }
}
