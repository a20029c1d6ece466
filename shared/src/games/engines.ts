import type { Engine } from "../core/game.ts";
import { caveEngine } from "./cave/engine.ts";
import { mazeEngine } from "./maze/engine.ts";
import { wellEngine } from "./well/engine.ts";

const LIST: readonly Engine[] = [caveEngine, mazeEngine, wellEngine];

/** The games of games.ts without their level readers, which a page that only joins a room need not fetch. */
export const ENGINES: ReadonlyMap<string, Engine> = new Map(LIST.map((engine) => [engine.id, engine]));
