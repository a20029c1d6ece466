import type { Level } from "../../core/level.ts";
import type { Plan } from "./plan.ts";
import type { Rules } from "./rules.ts";
import type { Theme } from "./themes.ts";

/** A cave at one difficulty, whichever format it was read from. */
export interface CaveLevel extends Level, Rules {
  readonly time: number;
  readonly plan: Plan;
  readonly theme?: Theme;
  /** The entrance, then the starts numbered 2 and up. Empty if it `hatches`: the drawing decides. */
  readonly starts: readonly number[];
  readonly harder: readonly CaveLevel[];
}

export function isCave(level: Level): level is CaveLevel {
  return level.game === "cave";
}
