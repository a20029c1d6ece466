// The way in and the way out.

import { fill, glow, INK, line, onBothSides, outlined, oval, type Pen, solid, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const EXIT_FRAMES = 12;

const FRAME = "M-.5 32V14a16.5 15.5 0 0 1 33 0v18z";
const DOORWAY = "M4.5 32V14.5a11.5 11.5 0 0 1 23 0V32z";

export const entrance: Sprite = spanning(1.25, (pen) => {
  fill(pen, "#090508", "M5 32V5h22v27z");
  line(pen, "#3a2a26", 1, "M10 32l4.5-10M22 32l-4.5-10M11 29.5h10M12.8 25.5h6.4");
  onBothSides(pen, () => {
    outlined(pen, "#4a301e", "M6 12l6-7h-3l-3 3z");
    solid(pen, "#5e4026", "M1.5 31.5L3 5h4L6 31.5z", 1.2);
  });
  solid(pen, "#70492a", "M0 1.5h32l-1 5H1z", 1.4);
  fill(pen, "#3a2a26", oval(5, 4, 0.8) + oval(27, 4, 0.8));
});

function drawArch(pen: Pen, stone: string, joint: string): void {
  solid(pen, stone, FRAME, 1.2);
  line(pen, joint, 0.9, "M0 24h5M0 15.5h5M3 6l4 3M32 24h-5M32 15.5h-5M29 6l-4 3M10 0l2 4M22 0l-2 4");
}

export const closedExit: Sprite = spanning(1.25, (pen) => {
  drawArch(pen, "#b5ab98", "#6a6258");
  outlined(pen, "#2f7d57", DOORWAY);
  within(pen, DOORWAY, () => {
    line(pen, "#1d563c", 1, "M10.2 0v32M16 0v32M21.8 0v32");
    fill(pen, "#2b3040", "M0 10.5h32v2.8H0zM0 26h32v2.8H0z");
    line(pen, "#00000040", 4, DOORWAY);
  });
  line(pen, INK, 3.6, "M12.7 18v-2.5a3.3 3.3 0 0 1 6.6 0V18");
  line(pen, "#e4e8ee", 1.7, "M12.7 18v-2.5a3.3 3.3 0 0 1 6.6 0V18");
  // A gem where the keyhole would be, since no key opens it.
  solid(pen, "#dfe4ec", "M10.3 17.8h11.4v9H10.3z", 1.4);
  fill(pen, "#1687d4", "M13.8 19.3h4.4l2 2.3-4.2 4.2-4.2-4.2z");
});

/** Daylight, a green hill, and an arrow that beckons. */
export const openExit: Sprite = spanning(1.25, (pen, frame) => {
  drawArch(pen, "#e9ffd6", "#7fc088");
  outlined(pen, "#fbffe6", DOORWAY);
  within(pen, DOORWAY, () => {
    fill(pen, "#aef59a", oval(24, 32, 16, 10));
    fill(pen, "#5fe07e", oval(8, 35, 18, 9));
  });
  pen.translate(0, 1.7 * Math.sin((2 * Math.PI * frame) / EXIT_FRAMES));
  const arrow = "M16 8.5l7.5 8.5h-4.5v8h-6v-8H8.5z";
  line(pen, "#0d5c33", 1.8, arrow);
  fill(pen, "#17a350", arrow);
});

/** The light that pours from an open exit. */
export const daylight: Sprite = spanning(6, (pen) => glow(pen, "#7dffa0", 16, 16, 96, 0.5));

/** Turned as it is drawn. */
export const sunbeams: Sprite = spanning(2, (pen) => {
  const rays = Array.from({ length: 8 }, (_, ray) => {
    const tip = (angle: number): string => `L${16 + 32 * Math.cos(angle)} ${16 + 32 * Math.sin(angle)}`;
    return `M16 16${tip((ray * Math.PI) / 4)}${tip((ray * Math.PI) / 4 + 0.34)}z`;
  });
  within(pen, rays.join(""), () => glow(pen, "#eaffc8", 16, 16, 33, 0.7));
});
