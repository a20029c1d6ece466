import { type Box, clamp, overlap, type Point, type Size } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import { INK } from "../../pen.ts";
import type { Chart } from "../chart.ts";

/** A dot on the map. One that calls has a ring round it. */
export interface Pin {
  readonly place: Point;
  readonly colour: string;
  readonly isLarge: boolean;
  readonly isCalling: boolean;
}

/** How far the map keeps from a player's own digger. The second is for when no corner is clear by the first. */
const CLEARANCES_CELLS = [4, 1.5];
const MAX_SIDE_CSS_PX = 150;
const MARGIN_CSS_PX = 8;

/** The whole cave, in a corner of a pane that cannot show it all. */
export class Minimap {
  /** Where it was last placed. */
  box: Box | undefined;
  private corner = 0;

  /** Stays in its corner until one of `diggers` comes near. With no corner clear, there is no map. */
  place(pane: Box, level: Size, diggers: readonly Box[], pixelRatio: number): Box | undefined {
    const shorter = Math.min(pane.width, pane.height);
    const longest = Math.min(MAX_SIDE_CSS_PX * pixelRatio, 0.3 * shorter);
    const scale = Math.min(longest / level.width, (0.8 * longest) / level.height);
    const [width, height] = [Math.ceil(level.width * scale), Math.ceil(level.height * scale)];
    const margin = Math.round(MARGIN_CSS_PX * pixelRatio);
    for (const clearance of CLEARANCES_CELLS) {
      for (const corner of [this.corner, 0, 1, 2, 3]) {
        const x = pane.x + (corner & 1 ? margin : pane.width - width - margin);
        const y = pane.y + (corner & 2 ? pane.height - height - margin : margin);
        const box = { x, y, width, height };
        if (diggers.some((digger) => overlap(box, digger, clearance * digger.width))) continue;
        this.corner = corner;
        this.box = box;
        return box;
      }
    }
    this.box = undefined;
    return undefined;
  }
}

export function drawMinimap(
  painter: Painter,
  chart: Chart,
  box: Box,
  pins: readonly Pin[],
  unitPx: number,
  nowMs: number,
): void {
  const { context, visible } = painter;
  const { playfield } = chart;
  const toX = (x: number): number => box.x + box.width * clamp((x - playfield.x) / playfield.width, 0, 1);
  const toY = (y: number): number => box.y + box.height * clamp((y - playfield.y) / playfield.height, 0, 1);

  context.beginPath();
  context.roundRect(
    box.x - 3 * unitPx,
    box.y - 3 * unitPx,
    box.width + 6 * unitPx,
    box.height + 6 * unitPx,
    5 * unitPx,
  );
  Object.assign(context, { fillStyle: `${INK}e0`, strokeStyle: "#fff3dc70", lineWidth: unitPx });
  context.fill();
  context.stroke();
  chart.draw(context, box, nowMs);

  const [left, top] = [toX(visible.x), toY(visible.y)];
  context.strokeStyle = "#ffffffc0";
  context.strokeRect(left, top, toX(visible.x + visible.width) - left, toY(visible.y + visible.height) - top);
  context.strokeStyle = INK;
  const dot = ({ x, y }: Point, colour: string, radius: number): void => {
    context.beginPath();
    context.arc(toX(x + 0.5), toY(y + 0.5), radius * unitPx, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
    context.stroke();
  };
  for (const { place, colour, isLarge, isCalling } of pins) {
    if (isCalling) dot(place, "#ffffff", 6);
    dot(place, colour, isLarge || isCalling ? 3.6 : 2.6);
  }
}
