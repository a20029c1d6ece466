import type { Game } from "../core/game.ts";
import type { Level, Parsed } from "../core/level.ts";
import { readLevels } from "../core/level-reader.ts";
import { cave } from "./cave/cave.ts";
import { maze } from "./maze/maze.ts";
import { well } from "./well/well.ts";

/** A level that names no game is the first one's. */
const LIST: readonly Game[] = [cave, maze, well];
const READERS = LIST.map(({ reader }) => reader);

export const GAMES: ReadonlyMap<string, Game> = new Map(LIST.map((game) => [game.id, game]));

export function gameOf(level: Level): Game {
  const game = GAMES.get(level.game);
  if (!game) throw new Error(`no game is called ${level.game}`);
  return game;
}

/** Every level in a file's text, whatever its format and its game. */
export function parseLevels(text: string, untitled: string): Parsed[] {
  return readLevels(text, untitled, READERS);
}
