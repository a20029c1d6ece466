import type { Settings } from "../../../core/settings.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { MazeRules } from "../level.ts";

const MAX_PACE = 60;

/** By the key of the setting. */
export const USUAL = { speed: 3, ghost_speed: 9, lives: 3, chase: 75, weak_time: 5 } as const;

export function readRules(settings: Settings): MazeRules {
  const playerPace = settings.integer("speed", 1, MAX_PACE) ?? USUAL.speed;
  const stepsPerGhostMove = settings.integer("enemy_speed", 1, 100);
  const ghostPace =
    settings.integer("ghost_speed", 1, MAX_PACE) ??
    (stepsPerGhostMove ? stepsPerGhostMove * playerPace : USUAL.ghost_speed);
  return {
    lives: settings.integer("lives", 0, 999) ?? USUAL.lives,
    playerPace,
    ghostPace,
    hunterPace: settings.integer("hunter_speed", 1, MAX_PACE) ?? ghostPace,
    chasePercent: settings.integer("chase", 0, 100) ?? USUAL.chase,
    weakTicks: (settings.integer("weak_time", 2, 999) ?? USUAL.weak_time) * TICKS_PER_SECOND,
  };
}
