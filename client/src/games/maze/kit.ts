import { wholeSeconds } from "#shared/core/time.ts";
import { ticksLeft } from "#shared/games/maze/clock.ts";
import { mazeEngine } from "#shared/games/maze/engine.ts";
import { mazeGeography } from "../../views/maze/geography.ts";
import { MazeView } from "../../views/maze/maze-view.ts";
import { paintPortrait } from "../../views/maze/portraits.ts";
import { paintThumbnail } from "../../views/maze/thumbnail.ts";
import type { Kit } from "../kit.ts";
import { mazeControls } from "./controls.ts";
import { Goals, Stats, statusOf } from "./hud.tsx";
import { lineOf } from "./lines.ts";
import { mazeResult } from "./result.tsx";
import { MazeSoundtrack } from "./soundtrack.ts";

export const mazeKit: Kit = {
  id: "maze",
  engine: mazeEngine,
  geography: mazeGeography,
  controls: mazeControls,
  result: mazeResult,
  createView: (source) => new MazeView(source),
  createSoundtrack: () => new MazeSoundtrack(),
  secondsLeft: (state, tick) => wholeSeconds(ticksLeft(state, tick)),
  paintThumbnail,
  paintPlayer: paintPortrait,
  Goals,
  Stats,
  statusOf,
  useLine: lineOf,
  loadHelp: async () => (await import("./help.tsx")).Help,
};
