// Keys and locks. A key's bow has the colour and the shape of its padlock.

import { fill, glow, INK, line, oval, placed, solid, star } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

/** In the order of KEY_COLOURS. */
export const KEY_PAINTS: readonly string[] = ["#f5434f", "#ffd93b", "#1fc9b4"];
export const KEY_FRAMES = 8;

/** A heart, a star and a clover, about the origin. */
const SHAPES = [
  "M0-5C3-11 11-9 11-2.5 11 3 4 7.5 0 11-4 7.5-11 3-11-2.5-11-9-3-11 0-5z",
  star(0, 1, 5, 12.5, 7),
  "M-4.6-3.2a5.4 5.4 0 1 1 9.2 0a6.2 6.2 0 1 1-4.6 10.4a6.2 6.2 0 1 1-4.6-10.4z",
];

export function keyVariant(colour: number, frame: number): number {
  return colour * KEY_FRAMES + frame;
}

/** It hangs in the air and sways, since it never falls. */
export const key: Sprite = spanning(1.25, (pen, variant) => {
  const colour = Math.floor(variant / KEY_FRAMES);
  const paint = KEY_PAINTS[colour];
  glow(pen, paint, 16, 16, 17, 0.55);
  placed(pen, 16, 16, -0.75 + 0.12 * Math.sin((2 * Math.PI * variant) / KEY_FRAMES), 1, () => {
    solid(pen, paint, "M-2-3h4V7h5v3.2H2v2.3h5V16h-9z", 1);
    placed(pen, 0, -8, 0, 0.78, () => solid(pen, paint, SHAPES[colour]));
    fill(pen, INK, oval(0, -7.2, 2.1));
  });
});

/** The variant is the colour. */
export const padlock: Sprite = (pen, colour) => {
  const shackle = "M10.5 16V9.5a5.5 5.5 0 0 1 11 0V16";
  line(pen, INK, 5, shackle);
  line(pen, "#eef1f6", 2.8, shackle);
  placed(pen, 16, 19, 0, 1, () => solid(pen, KEY_PAINTS[colour], SHAPES[colour]));
  fill(pen, INK, `${oval(16, 18.6, 2.3)}M15 19h2l.8 5.2h-3.6z`);
};

/** A gate of planks, so that it is plainly no machine. */
export const lock: Sprite = spanning(1.1, (pen, colour) => {
  const gate = "M.8 .8h30.4v30.4H.8z";
  solid(pen, "#54341f", gate, 1.4);
  line(pen, "#2c1a14", 1, "M8.5 1v30M16 1v30M23.5 1v30");
  line(pen, KEY_PAINTS[colour], 1.6, "M1.8 1.8h28.4v28.4H1.8z");
  padlock(pen, colour);
});
