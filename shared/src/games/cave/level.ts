// A cave in our text format, described in docs/levels.md.

import { hashText } from "../../core/hash.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { Level, Parsed, Problem, Problems } from "../../core/level.ts";
import { readLevelText } from "../../core/level-text.ts";
import { Settings } from "../../core/settings.ts";
import { MAX_SIDE } from "../../core/state.ts";
import { type Layout, readLayout, TILES } from "./layout.ts";
import { reachOf } from "./reach.ts";

const DEFAULT_QUOTA = 5;
const MAX_PROBLEMS = 50;
const ANY_TEAM = { min: 1, max: MAX_SEATS };

export interface CaveLevel extends Level {
  readonly cells: Uint16Array;
  /** The entrance, then the starts numbered 2 and up. */
  readonly starts: readonly number[];
  readonly speed: number;
  readonly gravity: number;
  readonly enemySpeed: number;
  readonly chase: number;
  readonly lives: number;
}

export function parseCave(text: string, untitled: string): Parsed<CaveLevel> {
  const problems: Problems = { errors: [], warnings: [] };
  const { settingLines, proseLines, map } = readLevelText(text, TILES, problems);
  const settings = new Settings(settingLines, problems);
  const chosen = {
    name: settings.text("name", 60) || untitled,
    hint: settings.text("hint", 200) ?? "",
    game: settings.word("game", ["cave"]) ?? "cave",
    time: settings.integer("time", 1, 9999) ?? 60,
    enemySpeed: settings.integer("enemy_speed", 1, 100) ?? 2,
    chase: settings.integer("chase", 0, 100) ?? 35,
    gravity: settings.integer("gravity", 1, 100) ?? 1,
    speed: settings.integer("speed", 1, 60) ?? 4,
    lives: settings.integer("lives", 0, 999) ?? 3,
    players: settings.range("players", ANY_TEAM) ?? ANY_TEAM,
  };
  const askedQuota = settings.integer("diamonds", 0, MAX_SIDE * MAX_SIDE);
  const askedSeed = settings.integer("seed", -(2 ** 31), 2 ** 32 - 1);
  settings.warnOfIgnored(proseLines);

  const layout = map && readLayout(map, problems);
  let level: CaveLevel | undefined;
  if (map && layout) {
    const quota = askedQuota ?? Math.min(DEFAULT_QUOTA, layout.reachableDiamonds);
    if (quota > layout.reachableDiamonds) {
      problems.errors.push({ message: quotaMessage(quota, layout), ...settings.placeOf("diamonds") });
    }
    const { width, height } = map;
    const seed = askedSeed ?? hashText(map.tiles);
    level = { ...chosen, width, height, cells: layout.cells, starts: layout.starts, quota, seed, text };
    if (problems.errors.length === 0 && !suitsSmallestTeam(level)) {
      const message = `a team of ${level.players.min} cannot reach the quota and the exit; raise "players"`;
      problems.warnings.push({ message, ...settings.placeOf("players") });
    }
  }
  return {
    game: chosen.game,
    name: chosen.name,
    level: problems.errors.length === 0 ? level : undefined,
    errors: inFileOrder(problems.errors),
    warnings: inFileOrder(problems.warnings),
  };
}

function suitsSmallestTeam(level: CaveLevel): boolean {
  const { diamonds, hasExit } = reachOf(level, level.starts.slice(0, level.players.min));
  return hasExit && diamonds >= level.quota;
}

function quotaMessage(quota: number, { reachableDiamonds, walledOffDiamonds }: Layout): string {
  const walledOff = walledOffDiamonds > 0 ? ` (${walledOffDiamonds} walled off)` : "";
  return `the quota is ${quota}, but the cave can give only ${reachableDiamonds}${walledOff}; add diamonds or lower it`;
}

function inFileOrder(problems: readonly Problem[]): Problem[] {
  return problems
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .slice(0, MAX_PROBLEMS);
}
