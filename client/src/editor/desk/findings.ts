// What `check` finds in a draft, and where in the picture. It runs in a worker, so it has no words.

import type { Level, Problem } from "#shared/core/level.ts";
import { outlineOf } from "#shared/core/level-outline.ts";
import { isSettingLine, PAIR, readLevelText } from "#shared/core/level-text.ts";
import { splitLines } from "#shared/core/lines.ts";
import { Settings } from "#shared/core/settings.ts";
import { isOnBorder } from "#shared/core/tile-map.ts";
import { has, Trait } from "#shared/games/cave/elements.ts";
import { cellOfTile } from "#shared/games/cave/formats/tiles.ts";
import { isCave } from "#shared/games/cave/level.ts";
import { reachOf } from "#shared/games/cave/reach.ts";
import { layOut } from "#shared/games/cave/start.ts";
import { isCoin } from "#shared/games/maze/cells.ts";
import { distancesFrom, UNREACHED } from "#shared/games/maze/distances.ts";
import { type Draft, READERS, readDraft, textOf } from "../draft/draft.ts";
import { type Grid, tileAt } from "../draft/grid.ts";
import { kindOf, type ProblemKind, WITHOUT_CELL } from "./problem-kinds.ts";

export interface Finding extends Problem {
  /** Else it is a warning, and the draft can be played. */
  readonly isError: boolean;
  /** Missing for a rare one, which is then shown in the reader's own words. */
  readonly kind?: ProblemKind;
  readonly values?: readonly string[];
  /** Those to mark. Like problems are one finding. */
  readonly cells: readonly number[];
  /** The key of the setting that it is about. */
  readonly setting?: string;
}

export function findingsOf(draft: Draft): Finding[] {
  const { level, errors, warnings } = readDraft(draft);
  if (errors.length + warnings.length === 0) return [];
  const text = textOf(draft);
  const { places } = outlineOf(text, READERS[draft.game]);
  const settingLines = splitLines(text).filter(isSettingLine);
  const { width, height } = draft.grid;

  const cellsOf = ({ line, column = 0 }: Problem, kind?: ProblemKind): number[] => {
    if (kind === "openBorder") return gapsInBorder(draft.grid);
    if (kind === "diamondsWalledOff") return level ? walledOffDiamonds(level) : [];
    if (kind === "coinWalledOff" || kind === "coinOfOthers") return coinsOutOfReach(text);
    const y = places.findIndex((place) => place.line === line);
    if (y < 0 || y >= height || (kind && WITHOUT_CELL.includes(kind))) return [];
    return [y * width + Math.min(column - places[y].column, width - 1)];
  };
  const settingOf = ({ line, column }: Problem): string | undefined => {
    const pairs = settingLines.find(({ number }) => number === line)?.text.matchAll(PAIR) ?? [];
    return [...pairs].find(({ index }) => index + 1 === column)?.[1];
  };

  const findings = new Map<string, Finding>();
  for (const problem of [...errors, ...warnings]) {
    const known = kindOf(problem.message);
    const key = known ? [known.kind, ...known.values].join() : problem.message;
    const earlier = findings.get(key);
    if (earlier && known?.kind === "openBorder") continue;
    const cells = [...(earlier?.cells ?? []), ...cellsOf(problem, known?.kind)];
    const isError = errors.includes(problem);
    findings.set(key, { ...problem, ...known, isError, setting: settingOf(problem), ...earlier, cells });
  }
  return [...findings.values()];
}

/** The reader stops after the first fifty. */
function gapsInBorder(grid: Grid): number[] {
  return [...grid.tiles.keys()].filter(
    (at) => isOnBorder(grid, at) && !has(cellOfTile(tileAt(grid, at)), Trait.border),
  );
}

function walledOffDiamonds(level: Level): number[] {
  if (!isCave(level)) return [];
  const state = layOut(level, level.seed);
  const { isReached } = reachOf(state, level.starts);
  return [...state.cells.keys()].filter((at) => has(state.cells[at], Trait.treasure) && !isReached[at]);
}

/** The error names only the first. `readDraft` gives no level that has errors, so this asks the maze's own reader. */
function coinsOutOfReach(text: string): number[] {
  const problems = { errors: [], warnings: [] };
  const written = readLevelText(text, problems);
  const settings = new Settings(written.settings, problems);
  const { map } = written.readMap(READERS.maze);
  const { level } = READERS.maze.read({ ...problems, text, isGrid: false, settings, map }, "");
  if (!level) return [];
  const distances = distancesFrom(level, level.starts.slice(0, level.players.min));
  return [...level.cells.keys()].filter((at) => isCoin(level.cells[at]) && distances[at] === UNREACHED);
}
