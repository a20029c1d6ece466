import type { Level } from "../../core/level.ts";
import type { Theme } from "./themes.ts";

export interface GhostStart {
  readonly at: number;
  readonly isHunter: boolean;
}

export interface MazeRules {
  readonly lives: number;
  /** Ticks to a cell, here and in the next two. */
  readonly playerPace: number;
  readonly ghostPace: number;
  readonly hunterPace: number;
  /** How often a hunter that has a choice takes the way to the nearest player. */
  readonly chasePercent: number;
  readonly weakTicks: number;
}

/** Its `quota` is all of its coins, big and small. */
export interface MazeLevel extends Level, MazeRules {
  readonly theme: Theme;
  readonly cells: Uint16Array;
  /** For the team in order. Whoever has none shares the first. */
  readonly starts: readonly number[];
  readonly ghosts: readonly GhostStart[];
}
