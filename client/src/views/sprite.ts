// Sprites are vector drawings, painted once for the cell size in use and then copied.

import { INK, type Pen } from "./pen.ts";
import { blank, contextOf } from "./surface.ts";

/** A cell is this many units a side. */
export const SPRITE_UNITS = 32;

export interface Sprite {
  /** `variant` picks a pose, a frame or a colour, as the sprite sees fit. */
  (pen: Pen, variant: number): void;
  /** The side of the square that it paints, in cells, if not 1. The square is centred on the cell. */
  readonly span?: number;
}

export function spanning(span: number, draw: Sprite): Sprite {
  return Object.assign(draw, { span });
}

type Picture = ImageBitmap | HTMLCanvasElement;

/** Painting on one easel and taking the picture off is several times quicker than making a canvas for each. */
const easel = globalThis.OffscreenCanvas ? new OffscreenCanvas(1, 1).getContext("2d") : null;

export class SpriteSheet {
  private readonly painted = new Map<Sprite, Picture[]>();
  private doubled: SpriteSheet | undefined;

  constructor(readonly cellPx: number) {}

  /** For sprites that are turned or scaled as they are copied, which would blur small ones. */
  get fine(): SpriteSheet {
    if (this.cellPx >= 64) return this;
    this.doubled ??= new SpriteSheet(2 * this.cellPx);
    return this.doubled;
  }

  get(sprite: Sprite, variant: number): Picture {
    const variants = this.painted.get(sprite) ?? [];
    if (!variants[variant]) {
      const pen = easel ?? blank(1, 1);
      prepare(pen, this.cellPx, sprite.span);
      sprite(pen, variant);
      variants[variant] = "transferToImageBitmap" in pen.canvas ? pen.canvas.transferToImageBitmap() : pen.canvas;
      this.painted.set(sprite, variants);
    }
    return variants[variant];
  }

  /** A fill style that repeats the sprite. */
  patternOf(pen: Pen, sprite: Sprite): CanvasPattern | string {
    return pen.createPattern(this.get(sprite, 0), "repeat") ?? INK;
  }

  /** Whether any variant of it has been painted. */
  knows(sprite: Sprite): boolean {
    return this.painted.has(sprite);
  }

  /** Sheets can be made faster than they are collected, and an older iPhone limits their total. */
  release(): void {
    for (const picture of [...this.painted.values()].flat()) {
      if ("close" in picture) picture.close();
      else picture.width = 0;
    }
    this.painted.clear();
    this.doubled?.release();
  }
}

/** Sizes a canvas, and fills it with a sprite. One that spills over its cell is shrunk a little. */
export function paintSprite(canvas: HTMLCanvasElement, sizePx: number, sprite: Sprite): void {
  const pen = contextOf(canvas);
  prepare(pen, sizePx);
  if (sprite.span) pen.transform(0.88, 0, 0, 0.88, 1.92, 1.92);
  sprite(pen, 0);
}

/** Sizes and clears the pen's canvas, and sets the pen to work in a cell's units. */
export function prepare(pen: Pen, cellPx: number, span = 1): void {
  const marginPx = Math.round((cellPx * (span - 1)) / 2);
  pen.canvas.width = pen.canvas.height = Math.max(1, cellPx + 2 * marginPx);
  pen.translate(marginPx, marginPx);
  pen.scale(cellPx / SPRITE_UNITS, cellPx / SPRITE_UNITS);
  pen.lineJoin = "round";
  pen.lineCap = "round";
}
