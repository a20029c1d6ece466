// What stays put: dirt, walls, the entrance and the exit.

import { DOWN, LEFT, RIGHT, UP } from "#shared/core/direction.ts";
import { fill, line, outlined, oval, type Sprite } from "../sprite.ts";

export const CAVE_AIR = "#1a1312";
export const DIRT_PATTERNS = 6;
export const GLOW_FRAMES = 12;

const ARCH = "M5 32V15a11 11 0 0 1 22 0v17z";

/** `openSides` has a bit for each direction in which the dirt ends. */
export function dirtVariant(pattern: number, openSides: number): number {
  return (pattern << 4) | openSides;
}

export const dirt: Sprite = (pen, variant) => {
  const isOpen = (direction: number): boolean => (variant & (1 << direction)) !== 0;
  const corner = (a: number, b: number): number => (isOpen(a) && isOpen(b) ? 7 : 0);
  pen.beginPath();
  pen.roundRect(0, 0, 32, 32, [corner(UP, LEFT), corner(UP, RIGHT), corner(DOWN, RIGHT), corner(DOWN, LEFT)]);
  pen.clip();
  fill(pen, "#7a4e31", "M0 0h32v32H0z");

  let seed = 7 + (variant >> 4) * 131;
  const scatter = (): number => {
    seed = (seed * 75 + 74) % 65537;
    return 3 + (seed % 261) / 10;
  };
  for (let i = 0; i < 4; i++) fill(pen, "#6d4429", oval(scatter(), scatter(), 3, 1.7));
  for (let i = 0; i < 5; i++) fill(pen, "#8c5d3b", oval(scatter(), scatter(), 1.4, 1));
  for (let i = 0; i < 3; i++) fill(pen, "#573420", oval(scatter(), scatter(), 0.9));
  fill(pen, "#ab8058", oval(scatter(), scatter(), 1, 0.8));

  if (isOpen(LEFT)) fill(pen, "#5d3923", "M0 0h1.5q2 4 0 8t0 8 0 8 0 8H0z");
  if (isOpen(RIGHT)) fill(pen, "#5d3923", "M32 0h-1.5q-2 4 0 8t0 8 0 8 0 8H32z");
  if (isOpen(DOWN)) fill(pen, "#4c2d1b", "M0 32v-2.5q4-2 8 0t8 0 8 0 8 0V32z");
  if (isOpen(UP)) fill(pen, "#a06d44", "M0 0v2.5q4 2 8 0t8 0 8 0 8 0V0z");
};

export const steel: Sprite = (pen) => {
  fill(pen, "#1f2632", "M0 0h32v32H0z");
  fill(pen, "#5b6b83", "M.6.6h30.8L.6 31.4z");
  fill(pen, "#2c3545", "M31.4.6v30.8H.6z");
  fill(pen, "#414e63", "M2.6 2.6h26.8v26.8H2.6z");
  line(pen, "#4b596f", 2.2, "M11 21l10-10M16 22l6-6");
  for (const x of [6.5, 25.5]) {
    for (const y of [6.5, 25.5]) {
      fill(pen, "#273040", oval(x + 0.4, y + 0.5, 1.6));
      fill(pen, "#8393ab", oval(x, y, 1.3));
    }
  }
};

export const entrance: Sprite = (pen) => {
  fill(pen, "#0c0808", "M6 32V7h20v25z");
  outlined(pen, "#6b4a2b", "M3 32V6h4v26zM25 32V6h4v26z");
  outlined(pen, "#86603a", "M1.5 2.5h29v5h-29z");
  line(pen, "#5d3f24", 0.7, "M5 5h9M18 4.5h8");
};

export const closedExit: Sprite = (pen) => {
  outlined(pen, "#8d8677", "M1 32V15a15 14 0 0 1 30 0v17z");
  outlined(pen, "#2f6b4f", ARCH);
  line(pen, "#1f4a37", 1, "M10.5 6.5V32M16 4.5V32M21.5 6.5V32");
  fill(pen, "#26303d", "M5 12.5h22v2.5H5zM5 26h22v2.5H5z");
  line(pen, "#d9dde3", 1.6, "M13 18v-2a3 3 0 0 1 6 0v2");
  outlined(pen, "#f0b93a", "M11.5 18h9v7h-9z");
  fill(pen, "#4a3209", `${oval(16, 20.8, 1.1)}M15.5 21h1v2.5h-1z`);
};

export const openExit: Sprite = (pen, frame) => {
  const daylight = pen.createLinearGradient(0, 4, 0, 32);
  daylight.addColorStop(0, "#f4ffe0");
  daylight.addColorStop(1, "#52e888");
  outlined(pen, "#c9f5c4", "M1 32V15a15 14 0 0 1 30 0v17z");
  outlined(pen, daylight, ARCH);
  pen.translate(0, 1.6 * Math.sin((2 * Math.PI * frame) / GLOW_FRAMES));
  fill(pen, "#13753f", "M16 11l7 8h-4.2v7h-5.6v-7H9z");
};

/** Empty space, for fading over what has turned out to be there. */
export const air: Sprite = (pen) => fill(pen, CAVE_AIR, "M0 0h32v32H0z");
