// Each theme's colours and trimmings. Paths are darkest, so that coins, ghosts and players stand out on them.

import type { State } from "#shared/core/state.ts";
import { THEMES, type Theme } from "#shared/games/maze/themes.ts";
import { THEME } from "#shared/games/maze/variables.ts";
import { fill, line, oval, type Pen, star } from "../../pen.ts";
import { pick, type Random } from "../../scatter.ts";

export interface Palette {
  /** Round the maze. */
  readonly outside: string;
  /** The two colours of the floor's chequer. */
  readonly floor: readonly [string, string];
  /** A wall's top, the lit edge of that, and its front. */
  readonly top: string;
  readonly rim: string;
  readonly front: string;
  /** Paints one cell of the walls' top. It may reach a little into the next. */
  grain(pen: Pen, random: Random): void;
  /** A small thing about the origin, which lies here and there on walls, and faintly outside. */
  trinket(pen: Pen, random: Random): void;
}

function strew(count: number, random: Random, draw: (x: number, y: number) => void): void {
  for (let i = 0; i < count; i++) draw(32 * random(), 32 * random());
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  dusk: {
    outside: "#120d20",
    floor: ["#1d1530", "#211936"],
    top: "#70669e",
    rim: "#bfa3d6",
    front: "#3f3566",
    grain(pen, random): void {
      for (const course of ["M0 0h32v16H0z", "M-16 16h32v16h-32z"]) {
        fill(pen, pick(["#ffffff10", "#ffb59a1c", "#1c0c4018", "#00000000"], random), course);
      }
      line(pen, "#3a2a6270", 1.3, "M0 0h32M0 16h32M0 0v16M16 16v16");
    },
    trinket(pen): void {
      line(pen, "#2f5a48", 1.4, "M-8 3q7-7 16-5");
      for (const [x, y] of [
        [-6, -1],
        [-1, 3],
        [2, -5],
        [7, 1],
      ])
        fill(pen, "#5fa37c", star(x, y, 3, 4.6, 2.8));
    },
  },
  hedge: {
    outside: "#0d150d",
    floor: ["#231c14", "#282017"],
    top: "#3d8443",
    rim: "#86c562",
    front: "#1d4a2e",
    grain: (pen, random) =>
      strew(13, random, (x, y) => {
        const leaf = pick(["q1-6 7-5-1 6-7 5", "q-1-6-7-5 1 6 7 5", "q4 4 0 8-4-4 0-8"], random);
        fill(pen, pick(["#2c6a38", "#2c6a38", "#539c4c", "#65ad52"], random), `M${x} ${y}${leaf}`);
      }),
    trinket(pen, random): void {
      const petals = [0, 1, 2, 3, 4].map((i) => oval(3.4 * Math.sin(1.257 * i), 3.4 * Math.cos(1.257 * i), 2.4));
      fill(pen, pick(["#f3e4ee", "#e9a3c9", "#b7b2f2"], random), petals.join(""));
      fill(pen, "#a8623a", oval(0, 0, 1.7));
    },
  },
  lagoon: {
    outside: "#051820",
    floor: ["#082a38", "#0a303f"],
    top: "#2f9c96",
    rim: "#95e2cb",
    front: "#175a68",
    grain: (pen, random) =>
      strew(5, random, (x, y) => {
        const pore = oval(x, y, 1.4 + 2.4 * random());
        fill(pen, "#1c788090", pore);
        line(pen, "#6cc9b870", 1, pore);
      }),
    trinket(pen, random): void {
      const isShell = random() < 0.5;
      const [colour, shape] = isShell ? ["#f1dcd0", "M0 5l-6-6q6-8 12 0z"] : ["#f29c8a", star(0, 0, 5, 6.5, 2.4)];
      line(pen, colour, 2, shape);
      fill(pen, colour, shape);
      if (isShell) line(pen, "#c49a94", 0.9, "M-3.5-3L0 5l3.5-8M0 5v-9");
    },
  },
  candy: {
    outside: "#1a0c14",
    floor: ["#2a1420", "#301826"],
    top: "#cf7fa2",
    rim: "#fbd0df",
    front: "#7d4632",
    grain: (pen, random) =>
      strew(4, random, (x, y) => {
        const sprinkle = `M${x} ${y}l${pick(["3 2", "-2 3", "3.5-1", "1 3.5"], random)}`;
        line(pen, pick(["#fdeef2", "#9fe3d6", "#a9558a", "#c9bbff"], random), 1.8, sprinkle);
      }),
    trinket(pen): void {
      fill(pen, "#fdeef2", `M0 0l-9-4v8zM0 0l9 4v-8z${oval(0, 0, 5)}`);
      line(pen, "#54b8a6", 1.6, "M-2.5-3.5q3 3 0 7M1.5-4q3 4 0 8");
    },
  },
  frost: {
    outside: "#0a1220",
    floor: ["#121e36", "#15233d"],
    top: "#7fa9d0",
    rim: "#e4f4ff",
    front: "#3a629c",
    grain(pen, random): void {
      strew(2, random, (x, y) => fill(pen, pick(["#ffffff24", "#3f74b030"], random), `M${x - 9} ${y}l12-7 6 9-10 5z`));
      strew(1, random, (x, y) => line(pen, "#ffffff70", 1.1, `M${x} ${y}l6-6m-2 7l3-3`));
    },
    trinket: (pen) => line(pen, "#f4fbff", 1.3, `M0-7V7M-6-3.5l12 7M6-3.5l-12 7${star(0, 0, 6, 2.4, 4.4)}`),
  },
  ember: {
    outside: "#120808",
    floor: ["#1c0e0e", "#221211"],
    top: "#5c5260",
    rim: "#9c8a8c",
    front: "#8c3a1c",
    grain(pen, random): void {
      strew(3, random, (x, y) => fill(pen, pick(["#ffffff10", "#1b101630"], random), star(x, y, 3, 8, 6.5)));
      strew(1, random, (x, y) => line(pen, "#35242a", 1.2, `M${x - 6} ${y}l5 2 3-4 5 1`));
    },
    trinket(pen): void {
      const crack = "M-8-2l5 3 4-4 6 4M-3 1l1 5";
      line(pen, "#e0501860", 5, crack);
      line(pen, "#ff9a4a", 1.5, crack);
    },
  },
};

export function paletteOf({ vars }: State): Palette {
  return PALETTES[THEMES[vars[THEME]]];
}
