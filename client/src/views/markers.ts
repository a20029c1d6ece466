// What is drawn round a player.

import { fill, glow, INK, line, oval } from "./pen.ts";
import { type Sprite, spanning } from "./sprite.ts";

/** The bubble around a player whom nothing can hurt. */
export const shield: Sprite = spanning(1.25, (pen) => {
  fill(pen, "#9fdcff40", oval(16, 16, 18));
  line(pen, "#d5f1ff", 1.3, oval(16, 16, 18));
  line(pen, "#ffffff", 1.6, "M3 10.5q2.5-5.5 8-7.5");
});

/** A ring that picks your own player out of a crowd. */
export const spotlight: Sprite = spanning(2, (pen) => {
  const ring = oval(16, 16, 24);
  glow(pen, "#fff3cf", 16, 16, 32, 0.5);
  pen.setLineDash([24.7, 13]);
  line(pen, INK, 5, ring);
  line(pen, "#ffffff", 2.8, ring);
});
