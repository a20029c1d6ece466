import { wholeSeconds } from "#shared/core/time.ts";
import { wellEngine } from "#shared/games/well/engine.ts";
import { ticksLeft } from "#shared/games/well/goal.ts";
import { paintDigger } from "../../views/diggers/portrait.ts";
import { wellGeography } from "../../views/well/geography.ts";
import { paintThumbnail } from "../../views/well/thumbnail.ts";
import { WellView } from "../../views/well/well-view.ts";
import type { Kit } from "../kit.ts";
import { useLine } from "./banner.ts";
import { wellControls } from "./controls.ts";
import { Goals, Stats } from "./hud.tsx";
import { wellResult } from "./result.tsx";
import { Sidebar } from "./sidebar.tsx";
import { WellSoundtrack } from "./soundtrack.ts";

export const wellKit: Kit = {
  id: "well",
  engine: wellEngine,
  geography: wellGeography,
  controls: wellControls,
  result: wellResult,
  createView: (source) => new WellView(source),
  createSoundtrack: () => new WellSoundtrack(),
  secondsLeft: (state, tick) => wholeSeconds(ticksLeft(state, tick)),
  paintThumbnail,
  paintPlayer: paintDigger,
  Goals,
  Stats,
  Sidebar,
  // A piece waits to enter for a few ticks at most, and nobody is out before the rest.
  statusOf: () => undefined,
  useLine,
  isEndless: (quota) => quota === 0,
  loadHelp: async () => (await import("./help.tsx")).Help,
};
