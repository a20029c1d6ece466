// Inside a glacier: packed snow, icicles, and walls of old blue ice.

import type { Ornament } from "../../ornaments.ts";
import { fishBones, spike } from "../../ornaments.ts";
import { fill, line, oval, placed, star } from "../../pen.ts";
import { spanning } from "../../sprite.ts";
import { drawStones } from "../../stones.ts";
import { lumps, mottle, strata, strew, texture } from "../../textures.ts";
import { rockOf } from "../sprites/rock.ts";
import { soilOf } from "../sprites/soil.ts";
import { BEDROCK_CUT, brickworkOf, EARTH_CUT, layerOf } from "../terrain/layers.ts";
import { findsOf, type Scenery } from "./scenery.ts";

const colours = { air: "#0c1730", earth: "#98a7c9", brick: "#8d6a72", bedrock: "#2b5c9c", rock: "#786a66" };

const snow = texture(colours.earth, (pen) => {
  strata(pen, ["#a5b3d2", "#8d9dc2", "#a0afcf"], 8, 14);
  lumps(pen, "#ffffff1c", "#5a6fb030");
  mottle(pen, "#6f7cc0", 0.42);
  strew(pen, 13, 3, (_, random) => fill(pen, random() < 0.6 ? "#d5e3f4" : "#879fc6", oval(0, 0, 0.5 + 0.8 * random())));
  strew(pen, 5, 12, (_, random) => line(pen, "#c6d8ed", 1.2, `M-8 0q5-3 ${9 + 5 * random()} -.5`));
});

const ice = texture("#5b97d2", (pen) => {
  const faces = ["#2b5c9c", "#27528f", "#3168a9", "#234a85"];
  drawStones(pen, { columns: 7, rows: 4, disorder: 0.9, gap: 0.5, rounding: 0, faces, bevel: 0.45, relief: 0.24 });
  strew(pen, 5, 12, (_, random) => line(pen, "#bfe2ff40", 1, `M-4 5l${6 + 3 * random()} -10M1 5l4-5`));
});

const crevasse = texture("#0b152c", (pen) => {
  const faces = ["#112142", "#0e1b38", "#14274b"];
  drawStones(pen, { columns: 9, rows: 2, disorder: 0.9, gap: 1, rounding: 0, faces, bevel: 0.6, relief: 0.05 });
});

const drift: Ornament = (pen, random) => fill(pen, "#f3f8ff", oval(0, 1.6, 3.2 + 1.6 * random(), 2.6 + random()));

const flake: Ornament = (pen) => {
  for (let arm = 0; arm < 6; arm++) {
    placed(pen, 0, 0, (arm * Math.PI) / 3, 1, () => line(pen, "#d5e3f4", 0.9, "M0 0v-6.5M-1.8-5.5L0-3.8l1.8-1.7"));
  }
};

const icicle = spike("#dcefff", "#8fbde8", 7);

export const frost: Scenery = {
  colours,
  backWall: crevasse,
  earth: layerOf(snow, EARTH_CUT, {
    lit: "#f3f8ff",
    shaded: "#6f86b8",
    litDepth: 4.2,
    standing: drift,
    hanging: icicle,
  }),
  brick: brickworkOf("#352a40", ["#8d6a72", "#7e5e6a", "#9b787c"], "#f3f8ff"),
  bedrock: layerOf(ice, BEDROCK_CUT, { lit: "#9fd0f7", shaded: "#1a3769", hanging: icicle }),
  find: findsOf(flake, fishBones("#7a91bd"), flake),
  rock: rockOf({ lit: "#b0a29b", face: colours.rock, shaded: "#4c4247", mark: "#3a323a" }),
  ...soilOf(colours.earth),
  mote: spanning(0.25, (pen) => fill(pen, "#ffffffc0", star(16, 16, 6, 1.9, 1.1))),
  wind: { x: -0.3, y: 0.6 },
};
