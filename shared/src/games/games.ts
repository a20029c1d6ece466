import type { Game } from "../core/game.ts";
import type { Level, Parsed } from "../core/level.ts";
import { cave } from "./cave/cave.ts";

export const GAMES: ReadonlyMap<string, Game> = new Map([[cave.id, cave]]);

export function gameOf(level: Level): Game {
  const game = GAMES.get(level.game);
  if (!game) throw new Error(`no game is called ${level.game}`);
  return game;
}

/** Every level in a file's text, whatever its format. */
export function parseLevels(text: string, untitled: string): Parsed[] {
  return cave.parse(text, untitled);
}
