import { fill, glow, line, star, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const GLINT_FRAMES = 7;

const GEM = "M9 4h14l7.3 8.5L16 30.3 1.7 12.5z";

/** Frame 0 is plain. In the others a glint crosses it. */
export const diamond: Sprite = spanning(1.25, (pen, frame) => {
  glow(pen, "#39c8ff", 16, 15, 20, 0.75);
  line(pen, "#0a1c3f", 2.2, GEM);
  fill(pen, "#1687d4", GEM);
  fill(pen, "#b6f4ff", "M9 4h14l-2 8.5H11z");
  fill(pen, "#f2feff", "M9 4h7l-5 8.5z");
  fill(pen, "#8eeaff", "M9 4l2 8.5H1.7zM16 4h7l-2 8.5z");
  fill(pen, "#3fbdf2", "M23 4l7.3 8.5H21zM1.7 12.5H11l5 17.8z");
  fill(pen, "#6fe0ff", "M11 12.5h10l-5 17.8z");
  line(pen, "#e9fdffb0", 0.7, "M2.5 12.5h27M11 12.5l4.6 16");
  if (frame === 0) return;
  const swell = Math.sin((Math.PI * frame) / GLINT_FRAMES);
  within(pen, GEM, () => line(pen, "#ffffff90", 4, `M${6 * frame} 0l-16 32`));
  fill(pen, "#ffffff", star(24, 6.5, 4, 9 * swell, 1.5 * swell));
});
