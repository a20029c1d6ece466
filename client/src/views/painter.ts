import type { Framing, Point } from "./camera.ts";
import type { Sprite, SpriteSheet } from "./sprite.ts";
import type { Viewport } from "./surface.ts";

/** Draws on one frame of the canvas, in cells rather than pixels. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
    readonly framing: Framing,
    private readonly sheet: SpriteSheet,
  ) {}

  toPixels({ x, y }: Point): Point {
    const { cellPx, leftPx, topPx } = this.framing;
    return { x: leftPx + Math.round(x * cellPx), y: topPx + Math.round(y * cellPx) };
  }

  sprite(sprite: Sprite, variant: number, place: Point, opacity = 1): void {
    const { x, y } = this.toPixels(place);
    this.context.globalAlpha = opacity;
    this.context.drawImage(this.sheet.get(sprite, variant), x, y);
    this.context.globalAlpha = 1;
  }

  /** Visits the cells on screen, and one more all round for things that glide in from there. */
  forEachVisibleCell(width: number, height: number, visit: (at: number, place: Point) => void): void {
    const { cellPx, leftPx, topPx } = this.framing;
    const lastX = Math.min(width - 1, Math.ceil((this.viewport.width - leftPx) / cellPx));
    const lastY = Math.min(height - 1, Math.ceil((this.viewport.height - topPx) / cellPx));
    for (let y = Math.max(0, Math.floor(-topPx / cellPx) - 1); y <= lastY; y++) {
      for (let x = Math.max(0, Math.floor(-leftPx / cellPx) - 1); x <= lastX; x++) visit(y * width + x, { x, y });
    }
  }
}
