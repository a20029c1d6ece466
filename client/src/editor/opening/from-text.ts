// The levels in a file or a paste, as drafts. The content decides the format, never the file's name.

import { MAX_LABEL_LENGTH } from "#shared/core/common-settings.ts";
import { looksLikeGrid } from "#shared/core/find-grids.ts";
import { atDifficulty, MAX_LEVEL_BYTES, type Parsed, type Problem } from "#shared/core/level.ts";
import { type LevelGrid, readLevelGrids } from "#shared/core/level-grid.ts";
import { isSettingLine } from "#shared/core/level-text.ts";
import { splitLines } from "#shared/core/lines.ts";
import { toLabel, toOneLine } from "#shared/core/plain-text.ts";
import { parseReplay } from "#shared/core/replay-file.ts";
import { decodeText } from "#shared/core/text-encoding.ts";
import { isOnBorder } from "#shared/core/tile-map.ts";
import { looksLikeBdcff } from "#shared/games/cave/formats/bdcff/bdcff.ts";
import { writeText } from "#shared/games/cave/formats/write-text.ts";
import { isCave } from "#shared/games/cave/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { TUNNEL_TILE } from "#shared/games/maze/reader/tiles.ts";
import { MAX_SENT_LEVEL_BYTES } from "#shared/net/caves.ts";
import { kindOf } from "../desk/problem-kinds.ts";
import { type Draft, draftFrom, READERS, readDraft, settingOf, textOf, withGrid, withSetting } from "../draft/draft.ts";
import { codeOf, type Grid, gridOf } from "../draft/grid.ts";
import type { Beginning, Obstacle } from "./beginning.ts";

const NO_GRID = gridOf([""]);

/** One level of a file. It is made into a draft only if it is chosen, since a set may hold thousands. */
export interface Offer {
  readonly name: string;
  readonly difficulties: number;
  /** Why it cannot be opened, where that is known beforehand. */
  readonly refusal?: string;
  open(difficulty: number): Beginning | Obstacle;
}

export async function offersInFile(file: File): Promise<Offer[] | Obstacle> {
  if (file.size > MAX_LEVEL_BYTES) return { obstacle: "tooBig" };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { obstacle: "unreadable" };
  const text = decodeText(new Uint8Array(bytes));
  return text === undefined ? { obstacle: "notText" } : offersIn(text, file.name.replace(/(.)\.\w+$/, "$1"));
}

/** `title` names a level that does not name itself. A replay gives its level, and may be the win that proves it. */
export function offersIn(text: string, title = ""): Offer[] | Obstacle {
  if (text.length > MAX_LEVEL_BYTES) return { obstacle: "tooBig" };
  const parsed = parseReplay(text);
  if ("error" in parsed) return levelOffersIn(text, toLabel(title, MAX_LABEL_LENGTH));
  const { replay } = parsed;
  return levelOffersIn(replay.level.text, replay.level.name).map((offer) => ({
    ...offer,
    open: (difficulty) => ({ ...offer.open(difficulty), ...(replay.result.outcome === "won" && { win: replay }) }),
  }));
}

/** As against some cells, or words that were meant for elsewhere. */
export function isWholeLevel(text: string): boolean {
  if (text.length > MAX_LEVEL_BYTES || looksLikeBdcff(text) || looksLikeGrid(text)) return true;
  const [{ level }] = parseLevels(text, "");
  return level !== undefined || (splitLines(text).some(isSettingLine) && draftFrom(text, NO_GRID).grid !== NO_GRID);
}

function levelOffersIn(text: string, title: string): Offer[] {
  const levels = parseLevels(text, title);
  if (looksLikeBdcff(text)) return levels.map((parsed) => offer(parsed, (difficulty) => fromBdcff(parsed, difficulty)));
  if (!looksLikeGrid(text)) return [offer(levels[0], () => fromOurText(text, levels[0]))];
  const grids = readLevelGrids(text);
  return levels.map((parsed, index) =>
    offer(parsed, () => ("message" in grids ? noLevel(grids) : fromGrid(grids[index], parsed))),
  );

  function offer({ name, level, errors }: Parsed, make: Offer["open"]): Offer {
    return {
      name,
      difficulties: (level?.harder.length ?? 0) + 1,
      refusal: levels.length > 1 && !level && "obstacle" in make(1) ? describe(errors[0]) : undefined,
      open: (difficulty) => finished(make(difficulty), title && name),
    };
  }
}

function finished(made: Beginning | Obstacle, name: string): Beginning | Obstacle {
  if ("obstacle" in made) return made;
  const { draft } = made;
  if (new TextEncoder().encode(textOf(draft)).length > MAX_SENT_LEVEL_BYTES) return { obstacle: "tooLong" };
  // Text with a fault in it stays as it is, for its author to mend.
  if (!name || draft.typed !== undefined || settingOf(draft, "name") !== undefined) return made;
  return { ...made, draft: withSetting(draft, "name", toLabel(name, MAX_LABEL_LENGTH)) };
}

/** A level with errors opens too, so long as it has a map: the editor is where they are mended. */
function fromOurText(text: string, { game, level, errors }: Parsed): Beginning | Obstacle {
  if (game === "well") return { obstacle: "well" };
  const typed = draftFrom(text, NO_GRID);
  if (typed.grid === NO_GRID) return noLevel(errors[0]);
  // How a good file was saved, with its indent and its line ends, is not worth keeping.
  const tidy = withGrid(typed, typed.grid);
  return { draft: level && readDraft(tidy).level ? tidy : typed, isUntouched: false };
}

function fromBdcff({ level, errors }: Parsed, difficulty: number): Beginning | Obstacle {
  const cave = level && atDifficulty(level, difficulty);
  if (!cave || !isCave(cave)) return noLevel(errors[0]);
  const { head, rows, losses, obstacle } = writeText(cave, cave.seed);
  const draft: Draft = { game: "cave", head, foot: "", grid: gridOf(rows) };
  return { draft, losses: obstacle ? [`the cave as it stands: ${obstacle}`] : losses, isUntouched: false };
}

function fromGrid(source: LevelGrid, { game, level, errors }: Parsed): Beginning | Obstacle {
  if (game !== "cave" && game !== "maze") return game === "well" ? { obstacle: "well" } : noLevel(errors[0]);
  const map = source.readMap(READERS[game].gridTiles);
  if (!map) return noLevel(errors[0]);
  const drawn: Grid = { width: map.width, height: map.height, tiles: Uint16Array.from(map.tiles, codeOf) };
  const grid = game === "maze" ? withTunnels(drawn) : drawn;
  const settings = [
    ...(game === "maze" ? [["game", game]] : []),
    ...(game === "cave" && !map.tiles.includes("X") ? [["goal", "quota"]] : []),
    // The seed follows from the tiles, of which some are now written in another way.
    ...(level && grid !== drawn ? [["seed", String(level.seed)]] : []),
    ...source.settings.filter(({ key }) => /^[a-z_]+$/i.test(key)).map(({ key, value }) => [key, toOneLine(value)]),
  ];
  const bare: Draft = { game, grid, head: "", foot: "" };
  const draft = settings.reduce((partial, [key, value]) => withSetting(partial, key, value), bare);
  return { draft, losses: source.warnings.map(describe), isUntouched: false };
}

/** In text, a blank on a maze's edge is easily lost. */
function withTunnels(grid: Grid): Grid {
  const isOpening = (tile: number, at: number): boolean => tile === codeOf(" ") && isOnBorder(grid, at);
  if (!grid.tiles.some(isOpening)) return grid;
  return { ...grid, tiles: grid.tiles.map((tile, at) => (isOpening(tile, at) ? codeOf(TUNNEL_TILE) : tile)) };
}

function noLevel(problem: Problem): Obstacle {
  // That there is no map is said already.
  return { obstacle: "noLevel", ...(kindOf(problem.message)?.kind !== "noMap" && { detail: describe(problem) }) };
}

function describe({ line, column, message }: Problem): string {
  return line === undefined ? message : `${line}:${column}: ${message}`;
}
