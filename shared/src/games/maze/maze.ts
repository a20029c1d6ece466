import { gameFrom } from "../../core/game.ts";
import { mazeEngine } from "./engine.ts";
import { mazeReader } from "./reader/reader.ts";

export const maze = gameFrom(mazeEngine, mazeReader);
