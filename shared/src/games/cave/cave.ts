import { gameFrom } from "../../core/game.ts";
import { caveEngine } from "./engine.ts";
import { caveReader } from "./formats/formats.ts";

export const cave = gameFrom(caveEngine, caveReader);
