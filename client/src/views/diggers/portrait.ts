import { Painter } from "../painter.ts";
import { SpriteSheet } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { AT_EASE } from "./pose.ts";
import { drawDigger } from "./puppet.ts";

/** A digger's ears and pick stand out of its cell, so the cell is this much of the picture. */
const DIGGER_SHARE = 0.8;

export function paintDigger(canvas: HTMLCanvasElement, sizePx: number, seat: number): void {
  canvas.width = canvas.height = sizePx;
  const cellPx = Math.max(1, Math.floor(sizePx * DIGGER_SHARE));
  const pane = { x: 0, y: 0, width: sizePx, height: sizePx };
  const framing = { pane, cellPx, leftPx: Math.floor((sizePx - cellPx) * 0.3), topPx: sizePx - cellPx - 1 };
  const sheet = new SpriteSheet(cellPx);
  drawDigger(new Painter(contextOf(canvas), framing, sheet), seat, AT_EASE, false, { x: 0, y: 0 });
  sheet.release();
}
