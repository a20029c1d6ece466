import { secondsLeft } from "#shared/games/cave/clock.ts";
import { caveEngine } from "#shared/games/cave/engine.ts";
import { CaveView } from "../../views/cave/cave-view.ts";
import { caveGeography } from "../../views/cave/geography.ts";
import { paintPortrait } from "../../views/cave/portraits.ts";
import { paintThumbnail } from "../../views/cave/thumbnail.ts";
import type { Kit } from "../kit.ts";
import { useLine } from "./banner.ts";
import { caveControls } from "./controls.ts";
import { originOf } from "./endless/origin.ts";
import { CarriedKey, Goals, Stats, statusOf } from "./hud.tsx";
import { caveResult } from "./result.tsx";
import { CaveSoundtrack } from "./soundtrack.ts";

export const caveKit: Kit = {
  id: "cave",
  engine: caveEngine,
  geography: caveGeography,
  controls: caveControls,
  result: caveResult,
  createView: (source) => new CaveView(source),
  createSoundtrack: () => new CaveSoundtrack(),
  secondsLeft,
  paintThumbnail,
  paintPlayer: paintPortrait,
  Goals,
  Stats,
  Badge: CarriedKey,
  statusOf,
  useLine,
  originOf,
  loadHelp: async () => (await import("./help.tsx")).Help,
};
