import { fill, glow, INK, line, oval, placed, solid, star } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const GOLD = "#ffd75e";
export const SPIN_FRAMES = 12;

export const coin: Sprite = (pen) => {
  fill(pen, "#b9741a", oval(16, 16.8, 5));
  fill(pen, GOLD, oval(16, 15.5, 4.8));
  line(pen, "#e09f2a", 1, oval(16, 15.5, 2.7));
  fill(pen, "#fffbe0", oval(14.2, 13.4, 1.3));
};

/** It spins, and faces the front in frame 0. */
export const bigCoin: Sprite = (pen, frame) => {
  const width = Math.max(0.2, Math.abs(Math.cos((Math.PI * frame) / SPIN_FRAMES)) ** 0.7);
  const edge = 1.6 * Math.sin((Math.PI * frame) / SPIN_FRAMES) * (frame < SPIN_FRAMES / 2 ? 1 : -1);
  const [back, face] = [edge, -edge].map((shift) => oval(16 + shift, 16, 13 * width, 13));
  line(pen, INK, 2, back);
  fill(pen, "#b9741a", back);
  solid(pen, GOLD, face);
  pen.transform(width, 0, 0, 1, 16 - edge, 16);
  line(pen, "#d48f22", 1.3, oval(0, 0, 9.6));
  fill(pen, "#d48f22", star(0.5, 1.2, 5, 7.5, 3.4));
  fill(pen, "#fffbe0", star(0, 0, 5, 7.5, 3.4));
};

/** Behind a big coin. */
export const shine: Sprite = spanning(2.5, (pen) => {
  glow(pen, "#ffb62e", 16, 16, 38, 0.6);
  fill(pen, "#fff0b070", star(16, 16, 8, 29, 9));
});

export const glint: Sprite = spanning(0.5, (pen, size) =>
  placed(pen, 16, 16, 0, 1 - size / 4, () => fill(pen, "#fff6cf", star(0, 0, 4, 7, 1.7))),
);

/** The variant is the number of points. */
export const points: Sprite = spanning(2, (pen, number) => {
  Object.assign(pen, { font: "900 25px system-ui, sans-serif", textAlign: "center" });
  Object.assign(pen, { fillStyle: "#fff6cf", strokeStyle: INK, lineWidth: 6 });
  pen.strokeText(`+${number}`, 16, 25, 56);
  pen.fillText(`+${number}`, 16, 25, 56);
});
