// A cave in our text format or as a numeric grid, from its map and settings on.

import { readLabels, readSeed } from "../../../core/common-settings.ts";
import { hashText } from "../../../core/hash.ts";
import { MAX_SEATS } from "../../../core/input.ts";
import type { Parsed, Problem } from "../../../core/level.ts";
import type { LevelSource } from "../../../core/level-reader.ts";
import type { Settings } from "../../../core/settings.ts";
import { MAX_SIDE, type State } from "../../../core/state.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import { has, Trait } from "../elements.ts";
import type { CaveLevel } from "../level.ts";
import { type Reach, reachOf } from "../reach.ts";
import { OWN_RULES } from "../rules.ts";
import { isUnderFall } from "../safety.ts";
import { layOut } from "../start.ts";
import { THEMES } from "../themes.ts";
import { unpairedTiles } from "./pairs.ts";
import { readRules } from "./rule-settings.ts";
import { cellOfTile, readTiles } from "./tiles.ts";

export function readOwnCave(source: LevelSource, untitled: string): Parsed<CaveLevel> {
  const { map, text, settings, errors, warnings } = source;
  const labels = {
    ...readLabels(settings, untitled, MAX_SEATS),
    game: "cave",
    theme: settings.word("theme", THEMES),
  };
  const rules = readRules(settings);
  const goal = settings.word("goal", ["exit", "quota"]);
  const askedQuota = settings.integer("diamonds", 0, MAX_SIDE * MAX_SIDE);
  const askedSeed = readSeed(settings);

  const winsAtQuota = goal === "quota" || (map !== undefined && lacksExit(map, source));
  const drawn = map && readTiles(map, source);
  let level: CaveLevel | undefined;
  if (map && drawn) {
    const { width, height } = map;
    const seed = askedSeed ?? hashText(map.tiles);
    const draft = { ...labels, ...rules, ...drawn, width, height, seed, winsAtQuota, text, difficulty: 1, harder: [] };
    const state = layOut(draft, seed);
    const reach = reachOf(state, draft.starts);
    level = { ...draft, quota: askedQuota ?? Math.min(OWN_RULES.quota, reach.diamonds) };
    errors.push(...errorsOfReach(level, reach, map, settings));
    warnings.push(...warningsOfReach(level, reach, state, map, settings), ...unpairedTiles(map));
  }
  return { game: labels.game, name: labels.name, level, errors, warnings };
}

/** A numeric grid without an exit is won at the quota, rather than refused. */
function lacksExit(map: TileMap, { isGrid, errors, warnings }: LevelSource): boolean {
  if (firstExitOf(map) >= 0) return false;
  const advice = isGrid ? `, so it is won on reaching the quota; an exit is ${map.spell("X")}` : '; add an "X"';
  (isGrid ? warnings : errors).push({ message: `the cave has no exit${advice}`, ...map.placeOf(0) });
  return true;
}

function firstExitOf({ tiles }: TileMap): number {
  return [...tiles].findIndex((tile) => has(cellOfTile(tile), Trait.exit));
}

function errorsOfReach(level: CaveLevel, reach: Reach, map: TileMap, settings: Settings): Problem[] {
  const errors: Problem[] = [];
  if (!level.winsAtQuota && !reach.hasExit) {
    errors.push({
      message: "the exit is walled off; open a way to it from the entrance",
      ...map.placeOf(firstExitOf(map)),
    });
  }
  if (level.quota > reach.diamonds)
    errors.push({ message: quotaMessage(level.quota, reach), ...settings.placeOf("diamonds") });
  return errors;
}

function warningsOfReach(level: CaveLevel, reach: Reach, state: State, map: TileMap, settings: Settings): Problem[] {
  const { starts, players } = level;
  const warnings: Problem[] = starts
    .filter((at) => isUnderFall(state, at))
    .map((at) => ({ message: "something is set to fall on this start", ...map.placeOf(at) }));
  if (reach.walledOffDiamonds > 0) {
    warnings.push({ message: `diamonds walled off from the entrance: ${reach.walledOffDiamonds}` });
  }
  const isEnough = ({ diamonds, hasExit }: Reach): boolean => diamonds >= level.quota && (hasExit || level.winsAtQuota);
  if (players.min < starts.length && isEnough(reach) && !isEnough(reachOf(state, starts.slice(0, players.min)))) {
    const message = `a team of ${players.min} cannot reach the quota and the exit; raise "players"`;
    warnings.push({ message, ...settings.placeOf("players") });
  }
  return warnings;
}

function quotaMessage(quota: number, { diamonds, walledOffDiamonds }: Reach): string {
  const walledOff = walledOffDiamonds > 0 ? ` (${walledOffDiamonds} walled off)` : "";
  return `the quota is ${quota}, but the cave can give only ${diamonds}${walledOff}; add diamonds or lower it`;
}
