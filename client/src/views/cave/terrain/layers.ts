// The sprites that shape and finish each material in a tile.

import type { Ornament } from "../../ornaments.ts";
import { fill, fillAround, glow, INK, line, oval, type Pen, placed, WHOLE_CELL, within } from "../../pen.ts";
import { randomFrom } from "../../scatter.ts";
import type { Sprite } from "../../sprite.ts";
import { bricks } from "../../textures.ts";
import { type Cut, contourOf } from "./contour.ts";

export interface Finish {
  /** Along edges that face up, and down. */
  readonly lit: string;
  readonly shaded: string;
  readonly litDepth?: number;
  /** What stands on its floors, and hangs from its ceilings. Up to 5 units either way, and 7 high. */
  readonly standing?: Ornament;
  readonly hanging?: Ornament;
}

export interface Layer {
  readonly texture: Sprite;
  readonly lit: string;
  readonly mask: Sprite;
  readonly trim: Sprite;
  /** How many ways each edge is drawn. */
  readonly variety: number;
}

export const EARTH_CUT: Cut = { radius: 11, inset: 0.9, roughness: 1.5 };
export const BEDROCK_CUT: Cut = { radius: 5, inset: -0.5, roughness: 0.7 };
const BRICK_CUT: Cut = { radius: 2, inset: 0, roughness: 0 };

export function layerOf(texture: Sprite, cut: Cut, finish: Finish): Layer {
  return {
    texture,
    lit: finish.lit,
    mask: (pen, variant) => fill(pen, INK, contourOf(variant, cut).shape),
    trim: (pen, variant) => drawTrim(pen, variant, cut, finish),
    variety: 1 + Math.round(2 * cut.roughness),
  };
}

/** `mortar` is `#rrggbb`, and also shades the edges that face down. */
export function brickworkOf(mortar: string, faces: readonly string[], lit: string): Layer {
  return layerOf(bricks(mortar, faces), BRICK_CUT, { lit, shaded: `${mortar}80` });
}

function drawTrim(pen: Pen, variant: number, cut: Cut, finish: Finish): void {
  const { shape, edge, points } = contourOf(variant, cut);
  const { lit, shaded, litDepth = 2.8, standing, hanging } = finish;
  line(pen, "#0a041226", 6, edge);
  within(pen, shape, () => {
    fillAround(pen, "#0a04121c", shape, -3, -8);
    fillAround(pen, shaded, shape, -1.8, -3.8);
    fillAround(pen, "#0a041230", shape, 0.9, litDepth + 1.2);
    fillAround(pen, lit, shape, 1.3, litDepth);
  });
  line(pen, INK, 1.2, edge);
  const random = randomFrom(variant + 99);
  for (const { x, y, outward } of points) {
    const ornament = outward.y < -0.8 ? standing : outward.y > 0.8 ? hanging : undefined;
    if (ornament && x > 5 && x < 27 && random() < 0.2) placed(pen, x, y, 0, 1, () => ornament(pen, random));
  }
}

/** What all that is solid casts on the back wall, and what makes a tunnel look deep. */
export const shadow: Sprite = (pen, cells) => {
  const { edge } = contourOf(cells, { ...EARTH_CUT, roughness: 0 });
  pen.translate(1, 3);
  for (const width of [23, 17, 11]) line(pen, "#03010830", width, edge);
};

/** The hollows in which rocks and diamonds are bedded. */
export const beds: Sprite = (pen, cells) => {
  for (let corner = 0; corner < 4; corner++) {
    if (!(cells & (1 << corner))) continue;
    const [x, y] = [corner === 1 || corner === 2 ? 32 : 0, corner >= 2 ? 32 : 0];
    glow(pen, "#12061a", x, y + 1, 27, 0.95);
    fill(pen, "#12061a38", oval(x, y, 16.5));
    line(pen, "#ffe9d030", 1.5, `M${x - 15} ${y + 9}a17.5 17.5 0 0 0 30 0`);
  }
};

/** Dims what lies beyond the cave, so that it is quiet and the cave's own edge is clear. */
export const gloom: Sprite = (pen, cells) => {
  for (let step = 0; step < 12; step++) {
    fill(
      pen,
      "#07040e17",
      cells === 15 ? WHOLE_CELL : contourOf(cells, { radius: 15, inset: 2 * step - 10, roughness: 0 }).shape,
    );
  }
};
