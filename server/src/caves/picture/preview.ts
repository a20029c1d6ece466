import type { Level } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { PICTURE } from "../../http/link-preview.ts";
import { encodePng } from "./png.ts";
import { FLOOR, SHAPES, type Shape } from "./shapes.ts";

const MARGIN_PX = 24;
const MAX_CELL_PX = 96;
/** Along each side of a pixel, to smooth the edges. */
const SAMPLES = 3;

/** The level as it starts, as a PNG of the size that chat apps expect. */
export function paintPreview(level: Level): Uint8Array {
  const game = gameOf(level);
  const { grid } = game.summarise(new Match(game, level, [0]).state);
  const { width, height } = PICTURE;
  const [columns, rows] = [grid[0].length, grid.length];
  const cellPx = Math.floor(Math.min(MAX_CELL_PX, (width - 2 * MARGIN_PX) / columns, (height - 2 * MARGIN_PX) / rows));
  const [leftPx, topPx] = [(width - columns * cellPx) >> 1, (height - rows * cellPx) >> 1];
  const pixels = Buffer.alloc(3 * width * height, Buffer.from(channelsOf(FLOOR)));
  const stamps = new Map([...SHAPES[level.game]].map(([tile, shape]) => [tile, stampOf(shape, cellPx)]));
  for (const [y, row] of grid.entries()) {
    for (const [x, tile] of [...row].entries()) {
      for (const [line, bytes] of stamps.get(tile)?.entries() ?? []) {
        pixels.set(bytes, 3 * ((topPx + y * cellPx + line) * width + leftPx + x * cellPx));
      }
    }
  }
  return encodePng(width, height, pixels);
}

/** Its lines of pixels. */
function stampOf(shape: Shape, cellPx: number): Uint8Array[] {
  const along = (pixel: number, sample: number): number => (2 * (pixel + (sample + 0.5) / SAMPLES)) / cellPx - 1;
  return Array.from({ length: cellPx }, (_, y) => {
    const sums = new Float32Array(3 * cellPx);
    for (let x = 0; x < cellPx; x++) {
      for (let sample = 0; sample < SAMPLES ** 2; sample++) {
        const colour = shape(along(x, sample % SAMPLES), along(y, Math.floor(sample / SAMPLES))) ?? FLOOR;
        for (const [channel, value] of channelsOf(colour).entries()) sums[3 * x + channel] += value;
      }
    }
    return Uint8Array.from(sums, (sum) => Math.round(sum / SAMPLES ** 2));
  });
}

function channelsOf(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
