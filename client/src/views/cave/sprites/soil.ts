// Earth that has come loose, in a theme's colour.

import { fill, oval, placed, solid } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export function soilOf(colour: string): { clod: Sprite; crumb: Sprite } {
  return {
    clod: (pen) => {
      solid(pen, colour, "M8 2q5 1 8-.5T26 3q5 3 4 10t0 10q-1 7-8 7t-11 .5Q2 30 2 22t-.5-11Q2 3 8 2z", 3);
      fill(pen, "#1b101638", oval(10, 12, 2.4, 1.6) + oval(21, 20, 2, 1.4) + oval(13, 23, 1) + oval(23, 9, 1));
      fill(pen, "#ffffff38", oval(17, 10, 1.6, 1.1) + oval(8, 19, 1) + oval(24, 15, 1));
    },
    crumb: spanning(0.3, (pen, variant) =>
      placed(pen, 16, 16, 2 * variant, 1.1 - 0.22 * variant, () =>
        solid(pen, colour, "M-2-2l3.5-.5 1 3.5-3.5 1.5z", 1.2),
      ),
    ),
  };
}
