// A geode: banded violet sand, rose quartz on every ledge, and walls of cut indigo.

import type { Ornament } from "../../ornaments.ts";
import { shell, spike } from "../../ornaments.ts";
import { fill, line, placed, star } from "../../pen.ts";
import { pick } from "../../scatter.ts";
import { spanning } from "../../sprite.ts";
import { drawStones } from "../../stones.ts";
import { mottle, strata, strew, texture } from "../../textures.ts";
import { rockOf } from "../sprites/rock.ts";
import { soilOf } from "../sprites/soil.ts";
import { BEDROCK_CUT, brickworkOf, EARTH_CUT, layerOf } from "../terrain/layers.ts";
import { findsOf, type Scenery } from "./scenery.ts";

const colours = { air: "#140b24", earth: "#80497f", brick: "#3f8f8c", bedrock: "#3a3a8c", rock: "#b0a8b8" };

/** Never blue, and never a diamond's shape: these are not treasure. */
function cluster(light: string, dark: string, size: number): Ornament {
  return (pen, random) => {
    for (const turn of [-0.6, 0.55, 0]) {
      placed(pen, 2 * turn * size, size, turn, size * (0.7 + 0.3 * random() - 0.2 * Math.abs(turn)), () => {
        fill(pen, dark, "M-1.4 0v-5.5L0-7.5l1.4 2V0z");
        fill(pen, light, "M-1.4 0v-5.5L0-7.5V0z");
      });
    }
  };
}

const sand = texture(colours.earth, (pen) => {
  strata(pen, ["#743f77", "#8d5386", "#6d3c73", "#935b8a"], 12, 22);
  mottle(pen, "#43246b", 0.35);
  strew(pen, 12, 4, (_, random) => {
    pen.rotate(6 * random());
    fill(pen, pick(["#b277a8", "#5b3064", "#a56aa0"], random), star(0, 0, 2, 1.2 + 1.6 * random(), 1));
  });
});

const gems = texture("#191747", (pen) => {
  const faces = ["#3a3a8c", "#34327e", "#453f9b", "#2f3583"];
  drawStones(pen, { columns: 7, rows: 6, disorder: 0.85, gap: 1, rounding: 0, faces, bevel: 1, relief: 0.34 });
  strew(pen, 4, 4, (_, random) => fill(pen, "#b7b0f5", star(0, 0, 4, 1.5 + 2 * random(), 0.5)));
});

const hollow = texture(colours.air, (pen) => {
  mottle(pen, "#32154d", 0.7);
  strew(pen, 4, 40, cluster("#38205c", "#281645", 4.5));
  strew(pen, 7, 3, () => fill(pen, "#5a3d85", star(0, 0, 4, 1.4, 0.4)));
});

const vein: Ornament = (pen, random) => {
  line(pen, "#5b3064", 2.5, "M-6 2.5H6");
  cluster("#c98bbd", "#a5659f", 1.3)(pen, random);
};

export const crystal: Scenery = {
  colours,
  backWall: hollow,
  earth: layerOf(sand, EARTH_CUT, {
    lit: "#c986b6",
    shaded: "#4e2859",
    standing: (pen, random) => random() < 0.5 && cluster("#ffd0ec", "#e67fc0", 0.95)(pen, random),
    hanging: spike("#a868a6", "#6d3c73", 5),
  }),
  brick: brickworkOf("#173a44", ["#3f8f8c", "#377f80", "#4a9d96"], "#8ad6c4"),
  bedrock: layerOf(gems, BEDROCK_CUT, { lit: "#8f8be6", shaded: "#201e57" }),
  find: findsOf(vein, shell("#a96fa3", "#5b3064"), vein),
  rock: rockOf({ lit: "#e2dbe6", face: colours.rock, shaded: "#776d8c", mark: "#655a80" }),
  ...soilOf(colours.earth),
  mote: spanning(0.25, (pen) => fill(pen, "#ffc9f0d0", star(16, 16, 4, 2.6, 0.7))),
  wind: { x: 0.05, y: -0.15 },
};
