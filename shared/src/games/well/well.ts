import { gameFrom } from "../../core/game.ts";
import { wellEngine } from "./engine.ts";
import { wellReader } from "./reader.ts";

export const well = gameFrom(wellEngine, wellReader);
