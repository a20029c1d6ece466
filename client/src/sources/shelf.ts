import type { Level } from "#shared/core/level.ts";
import { generatedKindOf } from "#shared/games/cave/generator/ids.ts";
import { parseLevels } from "#shared/games/games.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { listLevels } from "#shared/net/listing.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { api } from "../api.ts";
import type { GameId } from "../games/ids.ts";
import { type Problem, problemOf } from "../problem.ts";
import { readProgress } from "../progress.ts";

const SHIPPED = import.meta.glob<string>("../../../levels/**/*.txt", { query: "?raw", import: "default", eager: true });

const MAX_GENERATED_CAVES = 8;

interface LevelFile {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** The levels that this page knows of: the shipped ones, which are part of it, and the host's while it can be reached. */
class Shelf {
  /** Those that are at hand. */
  readonly levels = new Map<string, Level>();
  listings: readonly LevelListing[];
  /** The shipped ones that one player can play. */
  private readonly solo: readonly LevelListing[];

  constructor() {
    for (const [path, text] of Object.entries(SHIPPED)) this.add(path.replace(/^.*?levels\/|\.txt$/g, ""), "", text);
    this.listings = listLevels(this.levels);
    this.solo = this.listings.filter(({ players }) => players.min === 1);
  }

  /** Brings `listings` up to date, or says why it cannot. */
  async refresh(): Promise<Problem | undefined> {
    try {
      this.listings = await api<LevelListing[]>("levels");
      return undefined;
    } catch (error) {
      return problemOf(error);
    }
  }

  /** The shipped level to go on with, for someone who may be alone. One that is new each time is never used up. */
  firstUnclearedId(game: GameId): string {
    const progress = readProgress();
    const ids = this.solo.filter((listing) => listing.game === game).map(({ id }) => id);
    return ids.find((id) => this.levels.get(id)?.drawsSeed || !progress.get(id)) ?? ids[0];
  }

  /** The next of the same game. */
  idAfter(id: string): string | undefined {
    const index = this.listings.findIndex((listing) => listing.id === id);
    return this.listings.slice(index + 1).find(({ game }) => game === this.listings[index]?.game)?.id;
  }

  async fetch(id: string): Promise<Level | undefined> {
    if (!this.isAtHand(id)) {
      const file = await fetchLevelFile(id).catch(() => undefined);
      if (file) this.add(id, file.name, file.text);
    }
    return this.levels.get(id);
  }

  /** Asks the server, which makes an endless or daily cave, and gives the whole id. Fails as `api` does. */
  async order(wanted: string): Promise<string> {
    const { id, name, text } = await fetchLevelFile(wanted);
    this.levels.delete(id);
    this.add(id, name, text);
    const generated = [...this.levels.keys()].filter(generatedKindOf);
    for (const old of generated.slice(0, -MAX_GENERATED_CAVES)) this.levels.delete(old);
    return id;
  }

  /** A host may have put a level of their own in the place of a shipped one. */
  private isAtHand(id: string): boolean {
    const [level, listing] = [this.levels.get(id), this.listings.find((each) => each.id === id)];
    const isAsListed =
      level?.name === listing?.name && level?.quota === listing?.quota && level?.time === listing?.time;
    return level !== undefined && (isAsListed || generatedKindOf(id) !== undefined || isCaveId(id));
  }

  private add(id: string, name: string, text: string): void {
    const [{ level }] = parseLevels(text, name);
    if (level) this.levels.set(id, level);
  }
}

function fetchLevelFile(id: string): Promise<LevelFile> {
  return api<LevelFile>(`levels/${id.split("/").map(encodeURIComponent).join("/")}`);
}

export const shelf = new Shelf();
