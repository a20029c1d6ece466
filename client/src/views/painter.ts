import type { Framing } from "./camera.ts";
import type { Box, Point } from "./geometry.ts";
import type { Pen } from "./pen.ts";
import { SPRITE_UNITS, type Sprite, type SpriteSheet } from "./sprite.ts";

/** Draws on one pane of one frame, in cells rather than pixels. */
export class Painter {
  /** The cells that the pane shows, with their fractions. */
  readonly visible: Box;

  constructor(
    readonly context: Pen,
    readonly framing: Framing,
    readonly sheet: SpriteSheet,
  ) {
    const { pane, cellPx, leftPx, topPx } = framing;
    const [x, y] = [(pane.x - leftPx) / cellPx, (pane.y - topPx) / cellPx];
    this.visible = { x, y, width: pane.width / cellPx, height: pane.height / cellPx };
  }

  /** The square of a cell, in pixels. */
  boxOf({ x, y }: Point): Box {
    const { cellPx, leftPx, topPx } = this.framing;
    return { x: leftPx + Math.round(x * cellPx), y: topPx + Math.round(y * cellPx), width: cellPx, height: cellPx };
  }

  /** The cell under a pixel. */
  cellAt({ x, y }: Point): Point {
    const { cellPx, leftPx, topPx } = this.framing;
    return { x: Math.floor((x - leftPx) / cellPx), y: Math.floor((y - topPx) / cellPx) };
  }

  /** Whether any of a cell shows, or anything within `reach` cells of it. */
  shows({ x, y }: Point, reach = 0): boolean {
    const { visible } = this;
    const isAcross = x + 1 + reach > visible.x && x - reach < visible.x + visible.width;
    return isAcross && y + 1 + reach > visible.y && y - reach < visible.y + visible.height;
  }

  /** Copies a sprite pixel for pixel. */
  sprite(sprite: Sprite, variant: number, { x, y }: Point, opacity = 1): void {
    const { context } = this;
    const { cellPx, leftPx, topPx } = this.framing;
    const image = this.sheet.get(sprite, variant);
    const marginPx = sprite.span ? (image.width - cellPx) / 2 : 0;
    if (opacity !== 1) context.globalAlpha = opacity;
    context.drawImage(image, leftPx + Math.round(x * cellPx) - marginPx, topPx + Math.round(y * cellPx) - marginPx);
    if (opacity !== 1) context.globalAlpha = 1;
  }

  /** Keeps what `draw` does within the pane. */
  inPane(draw: () => void): void {
    const { context } = this;
    const { x, y, width, height } = this.framing.pane;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    draw();
    context.restore();
  }

  /** Lets `draw` work in a cell's units, with the origin at the cell's middle. */
  inCell(place: Point, draw: () => void): void {
    const { context } = this;
    const { x, y, width } = this.boxOf(place);
    context.save();
    context.transform(width / SPRITE_UNITS, 0, 0, width / SPRITE_UNITS, x + width / 2, y + width / 2);
    draw();
    context.restore();
  }

  /** Inside `inCell`: a sprite with its middle at `x` and `y`, which may be turned and scaled. */
  part(sprite: Sprite, variant: number, x = 0, y = 0, turn = 0, scale = 1): void {
    const { context } = this;
    const { fine } = this.sheet;
    const image = fine.get(sprite, variant);
    const side = (scale * SPRITE_UNITS * image.width) / fine.cellPx;
    if (turn === 0) {
      context.drawImage(image, x - side / 2, y - side / 2, side, side);
      return;
    }
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.drawImage(image, -side / 2, -side / 2, side, side);
    context.restore();
  }
}
