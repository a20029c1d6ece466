import type { Settings } from "../../../core/settings.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { MazeRules } from "../level.ts";

const MAX_PACE = 60;

export function readRules(settings: Settings): MazeRules {
  const playerPace = settings.integer("speed", 1, MAX_PACE) ?? 3;
  const stepsPerGhostMove = settings.integer("enemy_speed", 1, 100);
  const ghostPace =
    settings.integer("ghost_speed", 1, MAX_PACE) ?? (stepsPerGhostMove ? stepsPerGhostMove * playerPace : 9);
  return {
    lives: settings.integer("lives", 0, 999) ?? 3,
    playerPace,
    ghostPace,
    hunterPace: settings.integer("hunter_speed", 1, MAX_PACE) ?? ghostPace,
    chasePercent: settings.integer("chase", 0, 100) ?? 75,
    weakTicks: (settings.integer("weak_time", 2, 999) ?? 5) * TICKS_PER_SECOND,
  };
}
