// What falls, and what flies apart.

import { fill, line, mirror, outlined, oval, type Sprite, star } from "../sprite.ts";

export const GLINT_FRAMES = 5;
export const BLAST_STAGES = 5;

export const rock: Sprite = (pen) => {
  const outline = "M12 1.5l10 1 7 7 1.8 9-3.8 8.5-8 4H11l-7.5-5L1.2 17l3.3-9.5z";
  outlined(pen, "#9a948c", outline);
  pen.clip(new Path2D(outline));
  fill(pen, "#716b67", "M32 12l-7 8-6 5-9 .5L0 20v12h32z");
  fill(pen, "#585250", "M32 21l-12 7.5-10 .5-8-3v6h30z");
  fill(pen, "#bdb7ac", "M12.5 4l8 .8-3 5-7 2.2-4.5 3.5.8-6.5z");
  line(pen, "#5f5955", 1, "M23 9l-2.5 4.5 2 3M9 19l3.5 1.5");
  fill(pen, "#7d7772", `${oval(15, 16, 1.1)}${oval(18, 20, 0.7)}`);
};

/** Frame 0 is plain; the others are a glint that swells and fades. */
export const diamond: Sprite = (pen, frame) => {
  outlined(pen, "#1d9fd6", "M9 4.5h14l7 8.5-14 17.5L2 13z");
  fill(pen, "#dcfcff", "M9 4.5h14L21 13H11z");
  fill(pen, "#8eeaff", "M9 4.5l2 8.5H2z");
  fill(pen, "#55cff5", "M23 4.5l7 8.5h-9z");
  fill(pen, "#6fe0ff", "M11 13h10l-5 17.5z");
  fill(pen, "#35bdec", "M2 13h9l5 17.5z");
  const glint = Math.sin((Math.PI * frame) / GLINT_FRAMES);
  if (frame > 0) fill(pen, "#ffffff", star(22, 8, 4, 8 * glint, 1.5 * glint));
};

export const blast: Sprite = (pen, stage) => {
  if (stage % 2 === 1) mirror(pen);
  if (stage >= 2) {
    const radius = 10 - 1.6 * stage;
    const drift = 2 + 1.5 * stage;
    const smoke = [oval(16 - drift, 18, radius), oval(15 + drift, 20, radius * 0.9), oval(17, 17 - drift, radius)];
    fill(pen, stage === 2 ? "#8a6a5c" : "#5e524e", smoke.join(""));
  }
  const size = [13, 16, 11, 5, 0][stage];
  fill(pen, "#f4542a", star(16, 16, 9, size, size * 0.66));
  fill(pen, "#ffb02e", star(16, 16, 7, size * 0.76, size * 0.5));
  fill(pen, "#fff6cf", oval(16, 16, size * (stage === 0 ? 0.5 : 0.3)));
};

export const sparkle: Sprite = (pen) => fill(pen, "#d8fbff", star(16, 16, 4, 5, 1.3));

export const crumb: Sprite = (pen) => fill(pen, "#a06d44", "M14.5 14.5l3-.5.7 3-3 1z");

export const puff: Sprite = (pen) => fill(pen, "#cdbfb4", oval(16, 16, 3.2));
