// What the stack is made of. Each kind of piece is a gem with a cut of its own, so none is known by colour alone.

import { RUBBLE } from "#shared/games/well/stack.ts";
import { clamp } from "../geometry.ts";
import { fill, INK, line, oval, type Pen, placed, solid, star, through, WHOLE_CELL } from "../pen.ts";
import { randomFrom, scatter } from "../scatter.ts";
import { type Sprite, spanning } from "../sprite.ts";

interface Gem {
  readonly colour: string;
  readonly light: string;
  readonly dark: string;
  readonly cut: string;
}

/** In the order of `Piece`: ruby, jade, amber, amethyst, moonstone, peridot and sapphire. */
export const GEMS: readonly Gem[] = [
  { colour: "#e23b52", light: "#ff9aa2", dark: "#8c1737", cut: "M9 10h14v4.6H9zM9 17.4h14V22H9z" },
  { colour: "#1fb795", light: "#92f5d3", dark: "#0c6660", cut: "M10 10h12v12H10z" },
  { colour: "#f28f26", light: "#ffdb8f", dark: "#a34a14", cut: "M16 8.5l8 14H8z" },
  { colour: "#a25be6", light: "#e0b8ff", dark: "#592a9c", cut: oval(16, 16, 6.8) },
  { colour: "#c3c9e0", light: "#ffffff", dark: "#6f739e", cut: "M16 7.5l8.5 8.5-8.5 8.5L7.5 16z" },
  {
    colour: "#a4c42c",
    light: "#eeff9c",
    dark: "#567317",
    cut: "M13.3 8.5h5.4v4.8h4.8v5.4h-4.8v4.8h-5.4v-4.8H8.5v-5.4h4.8z",
  },
  { colour: "#3d6fe8", light: "#a5ccff", dark: "#1f3391", cut: star(16, 16.7, 5, 8.8, 4.2) },
];

/** What a lost well's gems turn to. */
const DULL = { colour: "#6a6470", light: "#948e99", dark: "#3d3844" };
const RUBBLE_FACES: readonly string[] = ["#8f8378", "#7f756e", "#9a8b7a"];
const RUBBLE_SHAPES = 9;
const BLOCK = "M3.5 .8h25l2.7 2.7v25l-2.7 2.7h-25L.8 28.5v-25z";

/** The variant is a kind of piece. */
export const gem: Sprite = (pen, kind) => cutGem(pen, GEMS[kind - 1]);

export const dullGem: Sprite = (pen, kind) => cutGem(pen, { ...GEMS[kind - 1], ...DULL });

function cutGem(pen: Pen, { colour, light, dark, cut }: Gem): void {
  fill(pen, INK, WHOLE_CELL);
  fill(pen, colour, BLOCK);
  fill(pen, `${light}d0`, "M3.5 .8h25l2.7 2.7L27 5H5L.8 3.5z");
  fill(pen, `${light}60`, "M.8 3.5L5 5v22L.8 28.5z");
  fill(pen, `${dark}90`, "M31.2 3.5L27 5v22l4.2 1.5z");
  fill(pen, dark, "M3.5 31.2h25l2.7-2.7L27 27H5L.8 28.5z");
  fill(pen, "#ffffff22", "M5 5h19L5 21z");
  placed(pen, 0.5, 1, 0, 1, () => line(pen, dark, 1.8, cut));
  line(pen, dark, 1.4, cut);
  fill(pen, light, cut);
}

/** A rough stone, of which there are a few shapes. */
export const rubble: Sprite = (pen, shape) => {
  const random = randomFrom(shape + 40);
  const corners = Array.from({ length: 8 }, (_, i) => {
    const [angle, reach] = [((i + 0.2 + 0.6 * random()) * Math.PI) / 4, 17 + 2 * random()];
    const within = (offset: number): number => 16 + clamp(reach * offset, -14.5, 14.5);
    return { x: within(Math.cos(angle)), y: within(Math.sin(angle)) };
  });
  fill(pen, "#3a2f2e", WHOLE_CELL);
  solid(pen, RUBBLE_FACES[shape % RUBBLE_FACES.length], `${through(corners)}z`, 3.4);
  placed(pen, 16, 16, 6 * random(), 1, () => {
    line(pen, "#524846", 1.1, "M-9-3l5 1 2 4m-2-4l3-4");
    fill(pen, "#52484690", oval(6, 4, 1.5) + oval(2, 8, 0.9));
  });
};

/** A cell's sprite and its variant. A stone's shape goes by its place. */
export function lookOf(cell: number, x: number, y: number, isDull = false): [Sprite, number] {
  if (cell === RUBBLE) return [rubble, scatter(x, y) % RUBBLE_SHAPES];
  return [isDull ? dullGem : gem, cell];
}

/** White over a cell, for a gem that catches the light. */
export const glaze: Sprite = (pen) => fill(pen, "#fffdf2", BLOCK);

/** The variant counts the kinds from 0. */
export const shard: Sprite = spanning(0.6, (pen, index) => {
  const { colour, light } = GEMS[index];
  placed(pen, 16, 16, 2 * index, 1, () => {
    solid(pen, colour, "M0-7l5 5-2 8-8-5z", 1);
    fill(pen, light, "M0-7l1 6-6 2z");
  });
});
