import { fill, fillAround, INK, line, outlined, oval, placed, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const Boulder = { still: 0, strained: 1, nudged: 2 } as const;

const OUTLINE = "M7 0L24-.6 32.3 7 33 23 27 31.5H5L-1 24-.5 8z";
const FIGURE = `${oval(0, -3.4, 2.7)}M-4.2 6.2V4a4.2 3.8 0 0 1 8.4 0v2.2z`;

/**
 * Darker and squarer than a rock, hooped in bronze, and marked with two figures. While one digger
 * strains at it, the second figure is missing. The variant is a `Boulder`.
 */
export const heavyBoulder: Sprite = spanning(1.25, (pen, variant) => {
  if (variant === Boulder.nudged) pen.translate(0.9, -0.4);
  line(pen, INK, 2.4, OUTLINE);
  fill(pen, "#77708a", OUTLINE);
  fill(pen, "#c3bcd4", "M7 0L24-.6 22 5H9L4.5 10-.5 8z");
  fill(pen, "#9890ac", "M24-.6L32.3 7 27 9.5 22 5zM-.5 8l5 2V22L-1 24z");
  fill(pen, "#524b63", "M33 23l-6 8.5H5L-1 24l5.5-2L8 26h16l3.5-4.5L27 9.5 32.3 7z");
  within(pen, OUTLINE, () => {
    const hoops = "M-2 15q18 5 36 0M16-2v36";
    line(pen, INK, 4.6, hoops);
    line(pen, "#d9973f", 3, hoops);
    fill(pen, "#ffe2a0", oval(1.8, 15.8, 1) + oval(30.2, 15.8, 1) + oval(16, 2.6, 1) + oval(16, 29, 1));
    fillAround(pen, "#1b101650", OUTLINE, -0.8, -2.2);
  });
  outlined(pen, "#e0a64c", oval(16, 16.5, 10.6, 8.8));
  fill(pen, "#2a2028", oval(16, 16.5, 9.7, 7.9));
  placed(pen, 11.9, 16, 0, 0.86, () => fill(pen, "#fff1d0", FIGURE));
  placed(pen, 20.1, 16, 0, 0.86, () => {
    if (variant === Boulder.still) fill(pen, "#fff1d0", FIGURE);
    else line(pen, "#ff6a5a", 1.3, FIGURE);
  });
});
