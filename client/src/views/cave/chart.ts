// A cave at one pixel to a cell: for the minimap, and wherever cells are too small for sprites.

import type { State } from "#shared/core/state.ts";
import { isFixture, linkOf } from "#shared/games/cave/doors.ts";
import * as Element from "#shared/games/cave/elements.ts";
import type { Box } from "../geometry.ts";
import type { Pen } from "../pen.ts";
import { blank } from "../surface.ts";
import { seen } from "./seen.ts";
import { KEY_PAINTS } from "./sprites/keys.ts";
import { LINK_COLOURS } from "./sprites/machines.ts";
import { sceneryOf } from "./themes/sceneries.ts";
import type { Scenery } from "./themes/scenery.ts";

/** Seldom enough that nothing on a chart can flash. */
const REFRESH_MS = 250;
/** A larger chart is painted in bands of about this many cells, which take turns. */
const BAND_CELLS = 6000;

export class Chart {
  private readonly pen: Pen;
  private readonly image: ImageData;
  private readonly palette: Uint32Array;
  private paintedAtMs: number | undefined;
  private nextRow = 0;

  constructor(
    private readonly state: State,
    readonly playfield: Box,
  ) {
    const { width, height } = playfield;
    this.pen = blank(width, height);
    this.image = this.pen.createImageData(width, height);
    this.palette = paletteOf(Element.MARK, (element) => colourOf(element, sceneryOf(state).colours));
  }

  draw(context: Pen, { x, y, width, height }: Box, nowMs: number): void {
    this.refresh(nowMs);
    context.imageSmoothingEnabled = width < 2 * this.playfield.width;
    context.drawImage(this.pen.canvas, x, y, width, height);
    context.imageSmoothingEnabled = true;
  }

  release(): void {
    this.pen.canvas.width = 0;
  }

  private refresh(nowMs: number): void {
    const { width, height } = this.playfield;
    const rows = this.paintedAtMs === undefined ? height : Math.min(height, Math.ceil(BAND_CELLS / width));
    if (nowMs - (this.paintedAtMs ?? -Infinity) < (REFRESH_MS * rows) / height) return;
    const end = Math.min(height, this.nextRow + rows);
    this.paint(this.nextRow, end);
    this.nextRow = end % height;
    this.paintedAtMs = nowMs;
  }

  private paint(fromRow: number, toRow: number): void {
    const { state, playfield, palette } = this;
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let y = fromRow; y < toRow; y++) {
      const first = (playfield.y + y) * state.width + playfield.x;
      for (let x = 0; x < playfield.width; x++) pixels[y * playfield.width + x] = palette[seen(state.cells[first + x])];
    }
    this.pen.putImageData(this.image, 0, 0, 0, fromRow, playfield.width, toRow - fromRow);
  }
}

/** For each code from 0, its `#rrggbb` as one pixel of an ImageData. */
export function paletteOf(count: number, colourOfCode: (code: number) => string): Uint32Array {
  const bytes = new Uint8Array(4 * count);
  for (let code = 0; code < count; code++) {
    const rgb = Number.parseInt(colourOfCode(code).slice(1), 16);
    bytes.set([rgb >> 16, rgb >> 8, rgb, 255], 4 * code);
  }
  return new Uint32Array(bytes.buffer);
}

export function colourOf(element: number, colours: Scenery["colours"]): string {
  const { treasure, loose, enemy, creature, exit, wall, heavy, key, lock } = Element.Trait;
  if (element === Element.DIRT) return colours.earth;
  if (element === Element.STEEL) return colours.bedrock;
  if (element === Element.AMOEBA) return "#9ccb2a";
  if (element === Element.DIGGER || element === Element.ENTRANCE) return "#ffffff";
  if (isFixture(element)) return LINK_COLOURS[linkOf(element)];
  if (Element.has(element, key)) return KEY_PAINTS[element - Element.KEY];
  if (Element.has(element, lock)) return KEY_PAINTS[element - Element.LOCK];
  if (Element.has(element, heavy)) return "#e0a64c";
  if (Element.has(element, treasure)) return "#5ceaff";
  if (Element.has(element, loose)) return colours.rock;
  if (Element.has(element, enemy | creature)) return "#ff4252";
  if (Element.has(element, exit)) return "#4cf582";
  return Element.has(element, wall) ? colours.brick : colours.air;
}
