// What flies about in a burst.

import { fill, glow, oval, star } from "./pen.ts";
import { type Sprite, spanning } from "./sprite.ts";

export const sparkle: Sprite = spanning(0.4, (pen) => fill(pen, "#d8fbff", star(16, 16, 4, 5.5, 1.4)));

export const spark: Sprite = spanning(0.3, (pen) => {
  glow(pen, "#ff9a2a", 16, 16, 4.5, 0.9);
  fill(pen, "#fff0b0", star(16, 16, 4, 2.8, 1.1));
});

export const puff: Sprite = spanning(0.4, (pen) => fill(pen, "#d9cdc690", oval(15, 16.5, 4) + oval(18.5, 15, 3)));
