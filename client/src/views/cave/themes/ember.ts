// The roots of a volcano: loose red cinder, and basalt with fire in its joints.

import type { Ornament } from "../../ornaments.ts";
import { bone, pebble, spike } from "../../ornaments.ts";
import { fill, glow, line, oval } from "../../pen.ts";
import { spanning } from "../../sprite.ts";
import { drawStones } from "../../stones.ts";
import { grit, lumps, mottle, strata, strew, texture } from "../../textures.ts";
import { rockOf } from "../sprites/rock.ts";
import { soilOf } from "../sprites/soil.ts";
import { BEDROCK_CUT, brickworkOf, EARTH_CUT, layerOf } from "../terrain/layers.ts";
import { findsOf, type Scenery } from "./scenery.ts";

const colours = { air: "#190a0e", earth: "#7c382d", brick: "#a88a62", bedrock: "#403a48", rock: "#a39a98" };

const cinder = texture(colours.earth, (pen) => {
  strata(pen, ["#874031", "#703229", "#823c2d"], 9, 10);
  lumps(pen, "#ffb07a14", "#2a0a1030");
  mottle(pen, "#3c1420", 0.4);
  grit(pen, "#57211d", ["#a04e33", "#6a3a36", "#ad5a38"]);
});

const basalt = texture("#a82c12", (pen) => {
  strew(pen, 3, 60, (_, random) => glow(pen, "#ffb02e", 0, 0, 30 + 30 * random(), 1));
  mottle(pen, "#1a0a10", 1);
  const faces = ["#403a48", "#38323f", "#474050", "#332e3b"];
  drawStones(pen, { columns: 9, rows: 8, disorder: 0.35, gap: 1.9, rounding: 0.5, faces, bevel: 0.22, relief: 0.26 });
});

const furnace = texture("#3a100e", (pen) => {
  strew(pen, 2, 70, () => glow(pen, "#a32c10", 0, 0, 70, 0.9));
  const faces = ["#251217", "#1e0e13", "#2b151a"];
  drawStones(pen, { columns: 12, rows: 4, disorder: 0.7, gap: 1.8, rounding: 1, faces, bevel: 0.3, relief: 0.04 });
});

const fissure: Ornament = (pen) => {
  const crack = "M-9-2l5 2.5L0-2l4 3.5 5-1M0-2l1-4M-4 .5l-1 4";
  glow(pen, "#ff6a1e", 0, 0, 11, 0.3);
  line(pen, "#57211d", 2.6, crack);
  line(pen, "#e8792e", 1, crack);
};

const skull: Ornament = (pen) => {
  fill(pen, "#b07a5e", "M-7-4q5-3 9 0l7 1.5v3l-1 2-1-1.5-1.2 1.8L3.5 1 2 3l-1-1.5L-6 3q-3-3-1-7z");
  fill(pen, "#57211d", oval(-3, -1.5, 1.7) + oval(6.5, -1, 0.6));
};

export const ember: Scenery = {
  colours,
  backWall: furnace,
  earth: layerOf(cinder, EARTH_CUT, {
    lit: "#cf7444",
    shaded: "#4d1c1b",
    standing: pebble("#6a5a5e", "#2a1418"),
    hanging: spike("#6d2a22", "#4d1c1b", 5.5),
  }),
  brick: brickworkOf("#3d2a22", ["#a88a62", "#997b58", "#b5986d"], "#e0c48f"),
  bedrock: layerOf(basalt, BEDROCK_CUT, { lit: "#857a90", shaded: "#241f2b" }),
  find: findsOf(fissure, skull, fissure, bone("#b07a5e", "#57211d")),
  rock: rockOf({ lit: "#d6cdc6", face: colours.rock, shaded: "#6f6166", mark: "#54464c" }),
  ...soilOf(colours.earth),
  mote: spanning(0.25, (pen) => glow(pen, "#ffa040", 16, 16, 2.8, 1)),
  wind: { x: 0.2, y: -0.7 },
};
