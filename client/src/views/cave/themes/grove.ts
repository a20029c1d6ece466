// Under a forest: dark loam with turf on every ledge, roots, and mossy ruins.

import type { Ornament } from "../../ornaments.ts";
import { fill, glow, line, oval, placed } from "../../pen.ts";
import { pick } from "../../scatter.ts";
import { spanning } from "../../sprite.ts";
import { drawStones } from "../../stones.ts";
import { grit, lumps, mottle, strew, texture } from "../../textures.ts";
import { rockOf } from "../sprites/rock.ts";
import { soilOf } from "../sprites/soil.ts";
import { BEDROCK_CUT, brickworkOf, EARTH_CUT, layerOf } from "../terrain/layers.ts";
import { findsOf, type Scenery } from "./scenery.ts";

const colours = { air: "#0b1c1c", earth: "#634529", brick: "#b99358", bedrock: "#4a6a60", rock: "#b3b0a0" };
const LEAF = "M0 0q3-3.5 8 0-5 3.5-8 0z";

const loam = texture(colours.earth, (pen) => {
  mottle(pen, "#4c5a22", 0.5);
  lumps(pen, "#a8804a1c", "#24150a55");
  grit(pen, "#432c19", ["#7d5b36", "#866844", "#66702f"]);
  strew(pen, 3, 50, (_, random) => {
    pen.rotate(1.6 * random() - 0.8);
    const [trunk, twigs] = ["M0-34q-9 14-1 26t-2 24", "M-3 16q-5 8 0 20M-1-8q11 3 13 14t7 11M-4-18q-10 4-11 13t-6 8"];
    placed(pen, 0.6, 1, 0, 1, () => line(pen, "#432c19", 3, trunk + twigs));
    line(pen, "#7d5a35", 3.2, trunk);
    line(pen, "#7d5a35", 1.6, twigs);
  });
});

const ruins = texture("#1c302d", (pen) => {
  const faces = ["#4a6a60", "#425f58", "#527468", "#3f5d52"];
  drawStones(pen, { columns: 8, rows: 10, disorder: 0.55, gap: 1, rounding: 2.2, faces, bevel: 0.25, relief: 0.13 });
  strew(pen, 5, 14, (_, random) => {
    for (let i = 0; i < 9; i++) {
      const tuft = oval(18 * random() - 9, 8 * random() - 4, 1.5 + 2 * random());
      fill(pen, pick(["#4d7d3c", "#41703a", "#5c8c42"], random), tuft);
    }
  });
});

const thicket = texture(colours.air, (pen) => {
  mottle(pen, "#17443c", 0.6);
  strew(pen, 6, 50, (_, random) => {
    const green = pick(["#14332d", "#102a27", "#183b31"], random);
    pen.rotate(0.5 * random() - 0.25);
    line(pen, green, 1.4, "M0-34q3 17 0 34t0 34");
    for (let i = 0; i < 9; i++) placed(pen, 0, 7.5 * i - 30, i % 2 ? 0.6 : 2.5, 1.3, () => fill(pen, green, LEAF));
  });
});

const turf: Ornament = (pen, random) => {
  if (random() < 0.16) {
    line(pen, "#e9dfc0", 1.3, "M0 1v-4");
    fill(pen, pick(["#f0a24a", "#e9dfc0"], random), "M-3-3a3 3 0 0 1 6 0z");
  } else {
    fill(pen, "#86c653", `${oval(0, 3.4, 3, 2.4)}M-3 2l-1.5-5L-1.5 0 0-${3 + 3 * random()} 1.2 0 4-3.5 3 2z`);
  }
};

const ivy: Ornament = (pen, random) => {
  const length = 2 + 3 * random();
  line(pen, "#3f7a3a", 0.8, `M0-1v${length}`);
  for (const turn of [0.7, 2.3]) placed(pen, 0, length - turn, turn, 0.55, () => fill(pen, "#4f9442", LEAF));
};

const worm: Ornament = (pen) => {
  line(pen, "#432c19", 4.4, "M-7 1q3-5 6-1t7-1");
  line(pen, "#b07c6a", 2.4, "M-7 1q3-5 6-1t7-1");
};

const acorn: Ornament = (pen) => {
  fill(pen, "#a87c42", "M-3.5-1q0 6 3.5 7 3.5-1 3.5-7z");
  fill(pen, "#432c19", "M-4.5 0q0-4.5 4-4.5v-2h1v2q4 0 4 4.5z");
};

const sprig: Ornament = (pen) => {
  for (const turn of [-2.6, -1.5, -0.4]) placed(pen, 0, 3, turn, 1, () => fill(pen, "#66793a", LEAF));
};

export const grove: Scenery = {
  colours,
  backWall: thicket,
  earth: layerOf(loam, EARTH_CUT, { lit: "#6aac44", shaded: "#3d2816", litDepth: 4.2, standing: turf, hanging: ivy }),
  brick: brickworkOf("#4a3a20", ["#b99358", "#a8844e", "#c4a268"], "#e3c98d"),
  bedrock: layerOf(ruins, BEDROCK_CUT, { lit: "#8bb08f", shaded: "#263e39", hanging: ivy }),
  find: findsOf(worm, sprig, acorn, sprig),
  rock: rockOf({ lit: "#dfdcc8", face: colours.rock, shaded: "#767c72", mark: "#5f8f3e" }),
  ...soilOf(colours.earth),
  mote: spanning(0.3, (pen) => glow(pen, "#d8ff8a", 16, 16, 3.4, 0.8)),
  wind: { x: -0.15, y: -0.12 },
};
