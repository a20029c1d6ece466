// One cave as it is drawn, before anyone has tried to win it.

import { THEMES } from "../themes.ts";
import { deposit, KEYS, POCKETS, SEAMS, VEINS } from "./deposits.ts";
import { STRONGROOMS } from "./landmarks.ts";
import { LAYOUTS, type LayoutName, roughenBorder } from "./layouts.ts";
import type { Lots } from "./lots.ts";
import { MOODS, PLACES } from "./names.ts";
import { diamondsIn, settlePlots } from "./plots.ts";
import { PLOT, percentOf, type Recipe } from "./recipe.ts";
import { Sketch, Tile } from "./sketch.ts";

const DIRT_PERCENT = { min: 60, max: 70 };
/** Pockets of air are dug until there is no more dirt than this. */
const AIMED_DIRT_PERCENT = 66;
/** How far the share of rocks may be from the recipe's. */
const ROCK_PERCENT_LEEWAY = 1;

/** The text of a level file, or nothing if the ground came out with the wrong mix. */
export function drawCandidate(recipe: Recipe, lots: Lots): string | undefined {
  const sketch = new Sketch(recipe.columns * PLOT.width + 1, recipe.rows * PLOT.height + 1);
  const theme = lots.pick(THEMES);
  const layout = lots.pick(Object.keys(LAYOUTS) as LayoutName[]);
  const share = (percent: number): number => percentOf(sketch.area, percent);

  const strongrooms = settlePlots(sketch, recipe, lots);
  LAYOUTS[layout](sketch, recipe, lots);
  roughenBorder(sketch, lots);
  const hasKeys = (): boolean => sketch.count("r") >= Number(strongrooms.includes(STRONGROOMS.locked));
  const hasDiamonds = (): boolean => sketch.count(Tile.diamond) - diamondsIn(strongrooms) >= recipe.diamonds;
  deposit(sketch, KEYS, lots, hasKeys);
  deposit(sketch, VEINS, lots, hasDiamonds);
  deposit(sketch, SEAMS, lots, () => sketch.count(Tile.rock) >= share(recipe.rockPercent) - 1);
  deposit(sketch, POCKETS, lots, () => sketch.count(Tile.dirt) <= share(AIMED_DIRT_PERCENT));

  const isWithin = (tile: string, least: number, most: number): boolean =>
    100 * sketch.count(tile) >= least * sketch.area && 100 * sketch.count(tile) <= most * sketch.area;
  const { rockPercent, quota, time, par } = recipe;
  const isWellMixed =
    isWithin(Tile.dirt, DIRT_PERCENT.min, DIRT_PERCENT.max) &&
    isWithin(Tile.rock, rockPercent - ROCK_PERCENT_LEEWAY, rockPercent + ROCK_PERCENT_LEEWAY);
  if (!(isWellMixed && hasKeys() && hasDiamonds())) return undefined;

  const name = `${lots.pick(MOODS[theme])} ${lots.pick(PLACES[layout])}`;
  const settings = `# name="${name}" theme=${theme} diamonds=${quota} time=${time} par=${par}`;
  return `${[settings, ...sketch.rows].join("\n")}\n`;
}
