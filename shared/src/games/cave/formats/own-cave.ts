// A cave in our text format or as a numeric grid, from its map and settings on.

import { hashText } from "../../../core/hash.ts";
import { ANY_TEAM, type Parsed, type Problems, verdictOn } from "../../../core/level.ts";
import type { LevelText } from "../../../core/level-text.ts";
import { Settings } from "../../../core/settings.ts";
import { MAX_SIDE } from "../../../core/state.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import { has, Trait } from "../elements.ts";
import type { CaveLevel } from "../level.ts";
import { type Reach, reachOf } from "../reach.ts";
import { OWN_RULES } from "../rules.ts";
import { isUnderFall } from "../safety.ts";
import { layOut } from "../start.ts";
import { readLayout } from "./layout.ts";
import { readRules } from "./rule-settings.ts";

export const MAX_NAME_LENGTH = 60;

interface OwnCave extends LevelText, Problems {
  readonly text: string;
  /** Without an exit it is won at the quota, rather than refused. */
  readonly mayLackExit: boolean;
}

export function parseOwnCave(source: OwnCave, untitled: string): Parsed<CaveLevel> {
  const { map, errors, warnings } = source;
  const settings = new Settings(source.settings, source);
  const labels = {
    name: settings.text("name", MAX_NAME_LENGTH) || untitled,
    author: settings.text("author", MAX_NAME_LENGTH) ?? "",
    hint: settings.text("hint", 200) ?? "",
    game: settings.word("game", ["cave"]) ?? "cave",
    players: settings.range("players", ANY_TEAM) ?? ANY_TEAM,
  };
  const rules = readRules(settings);
  const winsAtQuota = settings.word("goal", ["exit", "quota"]) === "quota";
  const askedQuota = settings.integer("diamonds", 0, MAX_SIDE * MAX_SIDE);
  const askedSeed = settings.integer("seed", -(2 ** 31), 2 ** 32 - 1);
  settings.warnOfIgnored(source.proseLines);

  const layout = map && readLayout(map, source);
  let level: CaveLevel | undefined;
  if (map && layout) {
    const { width, height } = map;
    const seed = askedSeed ?? hashText(map.tiles);
    const draft = {
      ...labels,
      ...rules,
      ...layout,
      width,
      height,
      seed,
      winsAtQuota,
      text: source.text,
      difficulty: 1,
      harder: [],
    };
    level = checkReach(draft, askedQuota, map, settings, source);
  }
  return verdictOn({ game: labels.game, name: labels.name, level, errors, warnings });
}

/** Checks that the exit and the quota are within reach, and settles the two where the file leaves them open. */
function checkReach(
  draft: CaveLevel,
  askedQuota: number | undefined,
  map: TileMap,
  settings: Settings,
  source: OwnCave,
): CaveLevel {
  const { errors, warnings } = source;
  const state = layOut(draft, draft.seed);
  const reach = reachOf(state, draft.starts);
  const firstExit = state.cells.findIndex((cell) => has(cell, Trait.exit));
  if (!draft.winsAtQuota && firstExit < 0) {
    const advice = source.mayLackExit
      ? `, so it is won on reaching the quota; an exit is ${map.spell("X")}`
      : '; add an "X"';
    (source.mayLackExit ? warnings : errors).push({ message: `the cave has no exit${advice}`, ...map.placeOf(0) });
  } else if (!draft.winsAtQuota && !reach.hasExit) {
    errors.push({ message: "the exit is walled off; open a way to it from the entrance", ...map.placeOf(firstExit) });
  }

  const quota = askedQuota ?? Math.min(OWN_RULES.quota, reach.diamonds);
  if (quota > reach.diamonds) errors.push({ message: quotaMessage(quota, reach), ...settings.placeOf("diamonds") });
  if (reach.walledOffDiamonds > 0) {
    warnings.push({ message: `diamonds walled off from the entrance: ${reach.walledOffDiamonds}` });
  }
  for (const at of draft.starts.filter((start) => isUnderFall(state, start))) {
    warnings.push({ message: "something is set to fall on this start", ...map.placeOf(at) });
  }

  const winsAtQuota = draft.winsAtQuota || firstExit < 0;
  const { min } = draft.players;
  const smallest = min < draft.starts.length ? reachOf(state, draft.starts.slice(0, min)) : reach;
  if (errors.length === 0 && (smallest.diamonds < quota || !(smallest.hasExit || winsAtQuota))) {
    const message = `a team of ${min} cannot reach the quota and the exit; raise "players"`;
    warnings.push({ message, ...settings.placeOf("players") });
  }
  return { ...draft, quota, winsAtQuota };
}

function quotaMessage(quota: number, { diamonds, walledOffDiamonds }: Reach): string {
  const walledOff = walledOffDiamonds > 0 ? ` (${walledOffDiamonds} walled off)` : "";
  return `the quota is ${quota}, but the cave can give only ${diamonds}${walledOff}; add diamonds or lower it`;
}
