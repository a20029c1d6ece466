import type { Game } from "../../core/game.ts";
import { caveEngine } from "./engine.ts";
import { parseCaves } from "./formats/formats.ts";
import type { CaveLevel } from "./level.ts";

export const cave: Game<CaveLevel> = { ...caveEngine, parse: parseCaves };
