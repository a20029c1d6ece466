// The cave's first four diggers, from the side and all mouth. They face right.

import { MAZE_SEATS } from "#shared/games/maze/variables.ts";
import { fill, glow, INK, line, outlined, oval, type Pen, placed, solid } from "../../pen.ts";
import { SEAT_COLOURS } from "../../seat-colours.ts";
import { type Sprite, spanning } from "../../sprite.ts";

/** From shut, which is 0, to wide open. One more is the face of a player who has been caught. */
export const GAPES = 6;
export const DAZED = GAPES;

const CREAM = "#fff6e6";
// About the jaws' hinge.
const SKULL = "M-6 1C-8-17 12-18 15-9Q24-9.5 23.5-3Q23.5 1 20 1z";
const JAW = "M-6 0H20.5Q22 9 9 9.5T-6 0z";

interface Species {
  readonly skin?: string;
  readonly jaw: string;
  readonly eye: readonly [x: number, y: number];
  behind?(pen: Pen, colour: string): void;
  before(pen: Pen, colour: string): void;
}

const SPECIES: readonly Species[] = [
  {
    skin: "#ffd2a8",
    jaw: "#c27a3e",
    eye: [11, -5],
    before(pen, colour): void {
      outlined(pen, "#f59a7c", oval(21.5, -5.5, 3.2, 2.8));
      solid(pen, colour, "M-8-4C-11-22 14-24 15.5-12.5l4.5 0v2.5L-9-1.5z");
    },
  },
  {
    jaw: CREAM,
    eye: [10, -6],
    behind(pen, colour): void {
      solid(pen, colour, "M4-12C-1-22 0-27 3-27s7 6 6 15z");
      solid(pen, colour, "M-2-8C-12-16-12-23-9-24s10 4 13 12z");
      line(pen, "#ffd3e0", 2, "M-8-20l6 7M3.5-23l2 7");
    },
    before: (pen) => fill(pen, "#e5517a", oval(22, -6, 2.2, 1.8)),
  },
  {
    jaw: "#e4f9b8",
    eye: [7, -13],
    behind: (pen, colour) => solid(pen, colour, oval(13, -14, 4.5)),
    before(pen, colour): void {
      solid(pen, colour, oval(6, -13, 6));
      fill(pen, "#3fa844", oval(-1.5, -5, 2) + oval(3, -3, 1.3) + oval(20, -5.5, 1));
    },
  },
  {
    jaw: "#ffd9ea",
    eye: [10, -6],
    behind(pen): void {
      const gills = "M3-11L0-20M-1-8l-8-8M-3-3l-9-3";
      line(pen, INK, 6.4, gills);
      line(pen, "#e03a86", 4.4, gills);
    },
    before: (pen) => fill(pen, "#ffc4df", oval(3, -3, 2.6, 1.8)),
  },
];

export function playerVariant(seat: number, gape: number): number {
  return seat * (DAZED + 1) + gape;
}

export const player: Sprite = spanning(2, (pen, variant) => {
  const [seat, gape] = [Math.floor(variant / (DAZED + 1)), variant % (DAZED + 1)];
  const [colour, species] = [SEAT_COLOURS[seat], SPECIES[seat % MAZE_SEATS]];
  const angle = gape === DAZED ? 0.12 : (0.56 * gape) / (GAPES - 1);
  const hinged = (turn: number, draw: () => void): void => placed(pen, 7.5, 19.5, turn, 1, draw);
  const [x, y] = [18 * Math.cos(angle), 18 * Math.sin(angle)];
  hinged(0, () => {
    outlined(pen, species.skin ?? colour, oval(0, 0, 6.5));
    outlined(pen, "#7a1836", `M-1 0L${x} ${-y}Q${x - y / 2} 0 ${x} ${y}z`);
  });
  hinged(angle, () => {
    fill(pen, "#ff7d8f", oval(10, 0, 6, 3));
    solid(pen, species.jaw, JAW);
  });
  hinged(-angle, () => {
    species.behind?.(pen, colour);
    outlined(pen, "#ffffff", "M16 0h4v3.6h-4z");
    solid(pen, species.skin ?? colour, SKULL);
    species.before(pen, colour);
    drawEye(pen, ...species.eye, gape === DAZED);
  });
});

function drawEye(pen: Pen, x: number, y: number, isDazed: boolean): void {
  if (isDazed) {
    line(pen, INK, 1.8, `M${x - 2.5} ${y - 2.5}l5 5m0-5l-5 5`);
    return;
  }
  outlined(pen, "#ffffff", oval(x, y, 3.3, 3.6));
  fill(pen, INK, oval(x + 1.1, y, 1.9, 2.4));
}

/** The pool of light round a player, by which it is found at a glance. The variant is the seat. */
export const halo: Sprite = spanning(3, (pen, seat) => {
  glow(pen, SEAT_COLOURS[seat], 16, 16, 48, 0.65);
  glow(pen, "#ffffff", 16, 16, 32, 0.4);
});

/** It hangs over your own player. The variant is the seat. */
export const marker: Sprite = (pen, seat) => {
  const arrow = "M9 11h14l-7 9z";
  line(pen, INK, 6, arrow);
  line(pen, "#ffffff", 3.4, arrow);
  fill(pen, SEAT_COLOURS[seat], arrow);
};
