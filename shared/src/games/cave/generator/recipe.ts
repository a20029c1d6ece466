// What a difficulty and a team size ask of a cave.

import type { Range } from "../../../core/level.ts";
import { MIDDLE_DIFFICULTY } from "./ids.ts";

/** A cave is a grid of plots with one landmark in each. A plot's last column and row are for the walls. */
export const PLOT = { width: 12, height: 8 };

/** Plots across and down. */
const SIZES = [
  [3, 2],
  [4, 2],
  [3, 3],
  [4, 3],
  [5, 3],
  [6, 3],
  [5, 4],
];
const DIGGERS_A_SIZE = 3;

/**
 * In percent, `plenty` is the diamonds to the quota, `rocks` the rocks to the ground, and `slack` the clock to par.
 * `species` are tiles, each as often as it should be drawn: wanderer, firefly, butterfly and chaser.
 */
const DIFFICULTIES = [
  { quota: 10, plenty: 200, rocks: 6, enemies: { min: 1, max: 1 }, species: "E", slack: 450 },
  { quota: 15, plenty: 180, rocks: 7, enemies: { min: 1, max: 2 }, species: "EE<", slack: 380 },
  { quota: 20, plenty: 160, rocks: 8, enemies: { min: 2, max: 3 }, species: "EE<<(", slack: 320 },
  { quota: 28, plenty: 145, rocks: 9, enemies: { min: 3, max: 5 }, species: "E<<(C", slack: 260 },
  { quota: 38, plenty: 130, rocks: 10, enemies: { min: 5, max: 7 }, species: "E<<(CC", slack: 210 },
];
/** What each digger after the first adds to the quota. */
const QUOTA_PERCENT_A_DIGGER = 15;

export interface Recipe {
  readonly columns: number;
  readonly rows: number;
  readonly quota: number;
  /** The fewest that lie in the open. */
  readonly diamonds: number;
  readonly rockPercent: number;
  readonly enemies: Range;
  readonly species: readonly string[];
  readonly hasLock: boolean;
  readonly hasHeavyBoulder: boolean;
  /** Both in seconds. */
  readonly par: number;
  readonly time: number;
}

export function recipeFor(difficulty: number, players: number): Recipe {
  const { quota: soloQuota, plenty, rocks, enemies, species, slack } = DIFFICULTIES[difficulty - 1];
  const growth = Math.floor((players - 1) / DIGGERS_A_SIZE);
  const [columns, rows] = SIZES[difficulty - 1 + growth];
  const quota = percentOf(soloQuota, 100 + QUOTA_PERCENT_A_DIGGER * (players - 1));
  const extraEnemies = difficulty > MIDDLE_DIFFICULTY ? growth : 0;
  // A team shares the collecting, but not the way to the exit.
  const par = inFives(3 * (columns + rows) + Math.ceil((3 * quota) / (players + 1)) + columns * rows);
  return {
    columns,
    rows,
    quota,
    diamonds: percentOf(quota, plenty),
    rockPercent: rocks,
    enemies: { min: enemies.min + extraEnemies, max: enemies.max + extraEnemies },
    species: [...species],
    hasLock: difficulty > 1,
    hasHeavyBoulder: players > 1,
    par,
    time: inFives(percentOf(par, slack)),
  };
}

/** Rounded up. */
export function percentOf(whole: number, percent: number): number {
  return Math.ceil((whole * percent) / 100);
}

function inFives(seconds: number): number {
  return 5 * Math.ceil(seconds / 5);
}
