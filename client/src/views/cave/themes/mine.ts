// An old working: ochre clay, slate, and pit props in the dark.

import type { Ornament } from "../../ornaments.ts";
import { bone, fishBones, pebble, rootlet, shell } from "../../ornaments.ts";
import { fill, glow, line, oval } from "../../pen.ts";
import { spanning } from "../../sprite.ts";
import { drawStones } from "../../stones.ts";
import { grit, lumps, mottle, strata, strew, texture } from "../../textures.ts";
import { GREY_STONE, rockOf } from "../sprites/rock.ts";
import { soilOf } from "../sprites/soil.ts";
import { BEDROCK_CUT, brickworkOf, EARTH_CUT, layerOf } from "../terrain/layers.ts";
import { findsOf, type Scenery } from "./scenery.ts";

const colours = { air: "#1f161a", earth: "#955b32", brick: "#b8523e", bedrock: "#47536f", rock: GREY_STONE.face };

const clay = texture(colours.earth, (pen) => {
  strata(pen, ["#89512d", "#a06638", "#8d552f"], 9, 9);
  lumps(pen, "#c98c5024", "#4d26184d");
  mottle(pen, "#4a2020", 0.36);
  grit(pen, "#6a3b22", ["#b57b47", "#a9703f", "#c08d5c"]);
});

const slate = texture("#232839", (pen) => {
  const faces = ["#47536f", "#404b66", "#4e5b79", "#3c4660"];
  drawStones(pen, { columns: 6, rows: 12, disorder: 0.8, gap: 1, rounding: 0.6, faces, bevel: 0.2, relief: 0.24 });
  strew(pen, 6, 8, (_, random) => line(pen, "#23283960", 0.8, `M-4 0l4 ${2 * random() - 1} 3 1`));
});

const gallery = texture("#1b1317", (pen) => {
  const faces = ["#281d20", "#2c2022", "#241a1e"];
  drawStones(pen, { columns: 8, rows: 12, disorder: 0.9, gap: 1.5, rounding: 2, faces, bevel: 0, relief: 0 });
  const props = "M48-9v280M176-9v280M-9 70h280M48 100l28-30M176 100l-28-30M-9 198h280M48 228l-28-30M176 228l28-30";
  line(pen, "#150e12", 9.5, props);
  line(pen, "#38261f", 7, props);
  line(pen, "#2c1d1a", 0.9, props);
  fill(pen, "#54423a", [48, 176].map((x) => oval(x, 70, 1.2) + oval(x, 198, 1.2)).join(""));
});

const nuggets: Ornament = (pen) => {
  const flakes = "M-7 1l3-2.5 2 2.5-2.5 2zM0-4l3-1 1 2.5-3 1zM2 3l2.5-1.5L7 3 4.5 5z";
  line(pen, "#6a3b22", 1.8, flakes);
  fill(pen, "#dba646", flakes);
};

export const mine: Scenery = {
  colours,
  backWall: gallery,
  earth: layerOf(clay, EARTH_CUT, {
    lit: "#cf9557",
    shaded: "#63371f",
    standing: pebble("#c99660", "#4d2a1a"),
    hanging: rootlet("#7c4c2b"),
  }),
  brick: brickworkOf("#4a2422", ["#b8523e", "#a94838", "#c56248"], "#e58a66"),
  bedrock: layerOf(slate, BEDROCK_CUT, { lit: "#8493b5", shaded: "#2a3044" }),
  find: findsOf(shell("#c39563", "#6f4025"), nuggets, bone("#cba574", "#6a3b22"), fishBones("#bd8d5b")),
  rock: rockOf(GREY_STONE),
  ...soilOf(colours.earth),
  mote: spanning(0.25, (pen) => glow(pen, "#ffdca0", 16, 16, 2.4, 0.7)),
  wind: { x: 0.12, y: 0.1 },
};
