// Runs in a page, so it can use nothing outside its one function.

import type { ViewportSize } from "playwright-core";

export interface Grade {
  /** The encoder's, from 0 to 1. */
  readonly quality: number;
  /** How far a block may stray before it is sent again: the root mean square, of 255. */
  readonly tolerance: number;
}

/** Takes each frame in turn, and gives two WebPs of what changed: its colours and its mask. All are data URLs. */
export type PatchEncoder = (frameUrl: string) => Promise<{ colours: string; mask: string }>;

export function createPatchEncoder({ width, height, quality, tolerance }: Grade & ViewportSize): PatchEncoder {
  // The encoder's own block size, which the frame's sides must be multiples of.
  const BLOCK_PX = 16;
  const columns = width / BLOCK_PX;
  const blocks = Array.from({ length: (columns * height) / BLOCK_PX }, (_, index) => ({
    area: [(index % columns) * BLOCK_PX, Math.floor(index / columns) * BLOCK_PX, BLOCK_PX, BLOCK_PX] as const,
    /** What it held when it was last sent. */
    sent: new Uint8ClampedArray(4 * BLOCK_PX ** 2),
    isChanged: false,
  }));
  const line = (first: number, stride: number): number[] =>
    Array.from({ length: BLOCK_PX }, (_, i) => first + i * stride);
  /** The way to each neighbour, and a block's pixels that touch it. */
  const sides = [
    { offset: -columns, rim: line(0, 1) },
    { offset: columns, rim: line(BLOCK_PX * (BLOCK_PX - 1), 1) },
    { offset: -1, rim: line(0, BLOCK_PX) },
    { offset: 1, rim: line(BLOCK_PX - 1, BLOCK_PX) },
  ];
  const [colours, mask] = [createContext(), createContext()];

  function createContext(): CanvasRenderingContext2D {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw on a canvas.");
    return context;
  }

  function distance(a: Uint8ClampedArray, b: Uint8ClampedArray): number {
    let sum = 0;
    for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
    return Math.sqrt(sum / a.length);
  }

  function meanColour(pixels: Uint8ClampedArray, places: readonly number[]): string {
    const mean = (channel: number): number =>
      places.reduce((sum, at) => sum + pixels[4 * at + channel], 0) / places.length;
    return `rgb(${[0, 1, 2].map(mean)})`;
  }

  return async (frameUrl) => {
    const frame = Object.assign(new Image(), { src: frameUrl });
    await frame.decode();
    colours.drawImage(frame, 0, 0);
    for (const block of blocks) {
      const { data } = colours.getImageData(...block.area);
      block.isChanged = distance(data, block.sent) > tolerance;
      if (block.isChanged) block.sent = data;
    }

    mask.clearRect(0, 0, width, height);
    for (const [index, { area, sent, isChanged }] of blocks.entries()) {
      if (isChanged) {
        mask.fillRect(...area);
        continue;
      }
      // A hidden block is flat, which costs next to nothing. It bleeds into a neighbour that shows,
      // so it takes the colour of their border. A transparent pixel of a canvas could only be black.
      const border = sides.flatMap(({ offset, rim }) => (blocks[index + offset]?.isChanged ? rim : []));
      if (border.length > 0) colours.fillStyle = meanColour(sent, border);
      colours.fillRect(...area);
    }
    return { colours: colours.canvas.toDataURL("image/webp", quality), mask: mask.canvas.toDataURL("image/webp", 0) };
  };
}
