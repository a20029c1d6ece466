// Sprites are vector drawings, painted once for the cell size in use and then copied.

import type { Pen } from "./pen.ts";
import { contextOf } from "./surface.ts";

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

export class SpriteSheet {
  private readonly painted = new Map<Sprite, HTMLCanvasElement[]>();
  private doubled: SpriteSheet | undefined;

  constructor(readonly cellPx: number) {}

  /** For sprites that are turned or scaled as they are copied, which would blur small ones. */
  get fine(): SpriteSheet {
    this.doubled ??= this.cellPx < 64 ? new SpriteSheet(2 * this.cellPx) : this;
    return this.doubled;
  }

  get(sprite: Sprite, variant: number): HTMLCanvasElement {
    const variants = this.painted.get(sprite) ?? [];
    if (!variants[variant]) {
      const canvas = document.createElement("canvas");
      sprite(penFor(canvas, this.cellPx, sprite.span), variant);
      variants[variant] = canvas;
      this.painted.set(sprite, variants);
    }
    return variants[variant];
  }
}

/** Sizes and clears the canvas, and gives a pen that works in a cell's units. */
export function penFor(canvas: HTMLCanvasElement, cellPx: number, span = 1): Pen {
  const marginPx = Math.round((cellPx * (span - 1)) / 2);
  canvas.width = canvas.height = Math.max(1, cellPx + 2 * marginPx);
  const pen = contextOf(canvas);
  pen.translate(marginPx, marginPx);
  pen.scale(cellPx / SPRITE_UNITS, cellPx / SPRITE_UNITS);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  return pen;
}
