// Light and air. Like effects, they lie under every thing.

import { DX, DY } from "#shared/core/direction.ts";
import type { Point } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import { glow, placed, within } from "../../pen.ts";
import { scatter } from "../../scatter.ts";
import { type Sprite, spanning } from "../../sprite.ts";
import { daylight, sunbeams } from "../sprites/doors.ts";
import type { Scenery } from "../themes/scenery.ts";

/** There is one mote to a square of this many cells a side. */
const MOTE_SPACING = 6;
const MOTE_LIFE_MS = 5000;

/** The pool round a digger, and the beam of its lamp in a direction. Its middle is half a cell ahead of the digger. */
export const lamplight: Sprite = spanning(4.5, (pen, direction) => {
  placed(pen, 16, 16, Math.atan2(DY[direction], DX[direction]), 1, () => {
    glow(pen, "#ffd596", -6, 0, 66, 0.95);
    for (const spread of [26, 36, 46]) {
      within(pen, `M-16 0L72 ${-spread}V${spread}z`, () => glow(pen, "#fff3d0", -16, 0, 88, 0.5));
    }
  });
});

export function drawLamplight(painter: Painter, { x, y }: Point, direction: number): void {
  // Light that was simply added would make a tunnel as bright as dirt.
  painter.context.globalCompositeOperation = "overlay";
  painter.sprite(lamplight, direction, { x: x + DX[direction] / 2, y: y + DY[direction] / 2 - 0.15 });
  painter.context.globalCompositeOperation = "source-over";
}

export function drawDaylight(painter: Painter, place: Point, clockMs: number): void {
  painter.context.globalCompositeOperation = "lighter";
  painter.sprite(daylight, 0, place);
  painter.inCell(place, () => painter.part(sunbeams, 0, 0, 0, clockMs / 2500, 2.6));
  painter.context.globalCompositeOperation = "source-over";
}

/** Dust, spores, snow or embers. Each follows from the time alone, so nothing is kept. */
export function drawMotes(painter: Painter, { mote, wind }: Scenery, nowMs: number): void {
  const { x, y, width, height } = painter.visible;
  for (let row = Math.floor(y / MOTE_SPACING); row * MOTE_SPACING < y + height; row++) {
    for (let column = Math.floor(x / MOTE_SPACING); column * MOTE_SPACING < x + width; column++) {
      const lives = (nowMs + (scatter(column, row) % MOTE_LIFE_MS)) / MOTE_LIFE_MS;
      const luck = scatter(column + 300 * Math.floor(lives), row);
      const seconds = (((lives % 1) - 0.5) * MOTE_LIFE_MS) / 1000;
      const place = {
        x: (column + (luck % 64) / 64) * MOTE_SPACING + wind.x * seconds + 0.15 * Math.sin(1.5 * seconds + luck),
        y: (row + ((luck >> 6) % 64) / 64) * MOTE_SPACING + wind.y * seconds,
      };
      painter.sprite(mote, 0, place, Math.sin(Math.PI * (lives % 1)));
    }
  }
}
