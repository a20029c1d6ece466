// Large seamless drawings, which tiles are cut from.

import type { Ornament } from "./ornaments.ts";
import { fill, glow, line, oval, type Pen, placed, through } from "./pen.ts";
import { pick, randomFrom } from "./scatter.ts";
import { SPRITE_UNITS, type Sprite, spanning } from "./sprite.ts";

/** A power of two. */
export const TEXTURE_CELLS = 8;
export const TEXTURE_UNITS = TEXTURE_CELLS * SPRITE_UNITS;

/** `draw` works from 0 to TEXTURE_UNITS. */
export function texture(base: string, draw: (pen: Pen) => void): Sprite {
  return spanning(TEXTURE_CELLS, (pen) => {
    pen.resetTransform();
    pen.scale(pen.canvas.width / TEXTURE_UNITS, pen.canvas.height / TEXTURE_UNITS);
    fill(pen, base, `M0 0H${TEXTURE_UNITS}V${TEXTURE_UNITS}H0z`);
    draw(pen);
  });
}

/** Draws at a point, and again on the far side if it is within `reach` of an edge. */
export function wrapped(pen: Pen, x: number, y: number, reach: number, draw: () => void): void {
  const copies = (at: number): number[] =>
    [at - TEXTURE_UNITS, at, at + TEXTURE_UNITS].filter((copy) => copy > -reach && copy < TEXTURE_UNITS + reach);
  for (const copyX of copies(x)) for (const copyY of copies(y)) placed(pen, copyX, copyY, 0, 1, draw);
}

/** Spreads `across` squared ornaments evenly, but in no order. */
export function strew(pen: Pen, across: number, reach: number, ornament: Ornament): void {
  const random = randomFrom(across * 31 + reach);
  const gap = TEXTURE_UNITS / across;
  for (let i = 0; i < across ** 2; i++) {
    const [x, y] = [((i % across) + random()) * gap, (Math.floor(i / across) + random()) * gap];
    wrapped(pen, x, y, reach, () => ornament(pen, randomFrom(i + across * 1000)));
  }
}

/** Wavy beds of sediment, which swell and pinch out. */
export function strata(pen: Pen, colours: readonly string[], count: number, swing: number): void {
  const random = randomFrom(count);
  for (let band = 0; band < count; band++) {
    const [phase, ripple, pinch] = [7 * random(), 7 * random(), 7 * random()];
    const side = (sign: number): { x: number; y: number }[] =>
      Array.from({ length: 65 }, (_, i) => {
        const angle = (2 * Math.PI * i) / 64;
        const middle = swing * (Math.sin(angle + phase / 4) + 0.35 * Math.sin(3 * angle + ripple));
        const thickness = Math.max(0, 4 + 5 * Math.sin(2 * angle + pinch) + Math.sin(7 * angle + sign + phase));
        return { x: (i * TEXTURE_UNITS) / 64, y: middle + sign * thickness };
      });
    const path = `${through([...side(-1), ...side(1).reverse()])}z`;
    wrapped(pen, 0, (band * TEXTURE_UNITS) / count, 60, () => fill(pen, colours[band % colours.length], path));
  }
}

/** Soft lumps that catch the light on top. */
export function lumps(pen: Pen, light: string, dark: string): void {
  strew(pen, 8, 14, (_, random) => {
    const [width, height] = [5 + 6 * random(), 3 + 2.5 * random()];
    pen.rotate(0.7 * random() - 0.35);
    fill(pen, dark, `M${-width} 0a${width} ${height} 0 0 0 ${2 * width} 0q${-width} ${0.9 * height} ${-2 * width} 0z`);
    fill(pen, light, oval(-0.5, -1, 0.85 * width, 0.75 * height));
  });
}

/** Grit and small pebbles, far too small to pass for rocks. */
export function grit(pen: Pen, dark: string, lights: readonly string[]): void {
  strew(pen, 17, 3, (_, random) => fill(pen, pick([dark, ...lights], random), oval(0, 0, 0.5 + 0.6 * random())));
  strew(pen, 9, 6, (_, random) => {
    const [width, height] = [1.4 + 1.7 * random(), 1.1 + 0.8 * random()];
    pen.rotate(random() - 0.5);
    fill(pen, dark, oval(0.3, 0.9, width + 0.3, height));
    fill(pen, pick(lights, random), oval(0, 0, width, height));
  });
}

export function mottle(pen: Pen, colour: string, opacity: number): void {
  strew(pen, 2, 70, (_, random) => glow(pen, colour, 0, 0, 45 + 25 * random(), opacity));
}

export function bricks(mortar: string, faces: readonly string[]): Sprite {
  const [width, height] = [SPRITE_UNITS / 2, SPRITE_UNITS / 3];
  return texture(mortar, (pen) => {
    const random = randomFrom(5);
    // Whole batches of bricks at a time, as there are hundreds.
    const batches = faces.map(() => "");
    let [tops, bottoms] = ["", ""];
    for (let course = -1; course < TEXTURE_UNITS / height; course++) {
      for (let place = -1; place < TEXTURE_UNITS / width; place++) {
        const [x, y] = [(place + (course & 1) / 2) * width + 0.7, (course + 0.5) * height + 0.7];
        const isOnSeam = Math.min(x, y) < 0 || Math.max(x + width, y + height) > TEXTURE_UNITS + 1;
        batches[isOnSeam ? 0 : Math.floor(random() * faces.length)] += `M${x} ${y}h14.6v9.3h-14.6z`;
        tops += `M${x + 0.8} ${y + 0.8}h12`;
        bottoms += `M${x + 0.8} ${y + 8.5}h13v-7`;
      }
    }
    for (const [index, batch] of batches.entries()) fill(pen, faces[index], batch);
    line(pen, "#ffffff38", 1.4, tops);
    line(pen, "#1b101638", 1.6, bottoms);
  });
}
