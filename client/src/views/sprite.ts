// Sprites are vector drawings, painted once for the cell size in use and then copied pixel for pixel.

import { contextOf } from "./surface.ts";

/** A sprite paints a square of this many units a side. */
export const SPRITE_UNITS = 32;
const INK = "#1b1210";

export type Pen = CanvasRenderingContext2D;
/** `variant` picks a pose, a frame or a colour, as the sprite sees fit. */
export type Sprite = (pen: Pen, variant: number) => void;

export class SpriteSheet {
  private readonly painted = new Map<Sprite, HTMLCanvasElement[]>();

  constructor(readonly sizePx: number) {}

  get(sprite: Sprite, variant: number): HTMLCanvasElement {
    const variants = this.painted.get(sprite) ?? [];
    if (!variants[variant]) {
      variants[variant] = paint(document.createElement("canvas"), this.sizePx, sprite, variant);
      this.painted.set(sprite, variants);
    }
    return variants[variant];
  }
}

export function paint(canvas: HTMLCanvasElement, sizePx: number, sprite: Sprite, variant: number): HTMLCanvasElement {
  Object.assign(canvas, { width: sizePx, height: sizePx });
  const pen = contextOf(canvas);
  pen.scale(sizePx / SPRITE_UNITS, sizePx / SPRITE_UNITS);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  sprite(pen, variant);
  return canvas;
}

/** `path` is SVG path data, here and below. */
export function fill(pen: Pen, colour: string | CanvasGradient, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function outlined(pen: Pen, colour: string | CanvasGradient, path: string): void {
  line(pen, INK, 1.8, path);
  fill(pen, colour, path);
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const arc = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${arc} ${2 * radiusX} 0${arc} ${-2 * radiusX} 0z`;
}

export function star(x: number, y: number, points: number, outerRadius: number, innerRadius: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const radius = i % 2 === 0 ? outerRadius : innerRadius;
    const angle = (i * Math.PI) / points;
    return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}

export function mirror(pen: Pen): void {
  pen.transform(-1, 0, 0, 1, SPRITE_UNITS, 0);
}
