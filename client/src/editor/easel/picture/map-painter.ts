import { paletteOf } from "../../../views/cave/chart.ts";
import type { Box } from "../../../views/geometry.ts";
import type { Pen } from "../../../views/pen.ts";
import { type Sprite, SpriteSheet } from "../../../views/sprite.ts";
import { blank } from "../../../views/surface.ts";
import type { Grid } from "../../draft/grid.ts";
import { lookOf } from "./art.ts";
import type { Lens } from "./lens.ts";
import type { Art, Ground } from "./look.ts";

/** More cells in view, or smaller ones, are one colour each. That keeps every frame short. */
const MAX_DRAWN_CELLS = 3000;
const LEAST_DRAWN_CELL_PX = 7;
const LEAST_PATTERNED_RUN = 4;
/** Every tile is ASCII. */
const LAST_CODE = 127;

export function isCharted({ cellPx, visible }: Lens): boolean {
  return cellPx < LEAST_DRAWN_CELL_PX || visible.width * visible.height > MAX_DRAWN_CELLS;
}

/** Draws the part of a map that is in view, with the pen's origin at the map's corner. */
export class MapPainter {
  private sheet = new SpriteSheet(1);
  private patterns = new Map<Sprite, CanvasPattern | string>();
  private readonly chart = blank(1, 1);
  private image = this.chart.createImageData(1, 1);

  /** `visible` is the part to draw. */
  draw(pen: Pen, grid: Grid, art: Art, lens: Lens, visible: Box): void {
    const { cellPx } = lens;
    pen.imageSmoothingEnabled = false;
    if (isCharted(lens)) return void this.drawChart(pen, grid, art, cellPx);
    if (cellPx !== this.sheet.cellPx) this.release(cellPx);
    this.drawGround(pen, grid, art, visible);
    this.drawSprites(pen, grid, art, visible);
  }

  release(nextCellPx = 1): void {
    this.sheet.release();
    this.sheet = new SpriteSheet(nextCellPx);
    this.patterns = new Map();
  }

  private drawGround(pen: Pen, { width, tiles }: Grid, art: Art, visible: Box): void {
    const { cellPx } = this.sheet;
    const edgePx = Math.max(1, Math.round(cellPx / 14));
    const groundAt = (x: number, y: number): Ground | undefined => art.looks[tiles[y * width + x]]?.ground;
    const strips = [
      { dy: 0, topPx: 0, heightPx: cellPx, styleOf: ({ texture }: Ground) => this.patternOf(pen, texture) },
      { dy: -1, topPx: 0, heightPx: edgePx, styleOf: ({ lit }: Ground) => lit },
      { dy: 1, topPx: cellPx - edgePx, heightPx: edgePx, styleOf: () => "#0a041280" },
    ];
    // A run of like cells is one fill, and then so are its upper and lower edges.
    for (const { dy, topPx, heightPx, styleOf } of strips) {
      for (let y = visible.y; y < visible.y + visible.height; y++) {
        const shownAt = (x: number): Ground | undefined =>
          dy === 0 || groundAt(x, y + dy) !== groundAt(x, y) ? groundAt(x, y) : undefined;
        for (let x = visible.x; x < visible.x + visible.width; ) {
          const [first, ground] = [x, shownAt(x)];
          while (x < visible.x + visible.width && shownAt(x) === ground) x++;
          if (!ground && dy !== 0) continue;
          pen.fillStyle = ground ? styleOf(ground) : this.patternOf(pen, art.backdrop);
          pen.fillRect(first * cellPx, y * cellPx + topPx, (x - first) * cellPx, heightPx);
        }
      }
    }
  }

  private drawSprites(pen: Pen, { width, tiles }: Grid, art: Art, visible: Box): void {
    const { cellPx } = this.sheet;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; ) {
        const [first, tile] = [x, tiles[y * width + x]];
        while (x < visible.x + visible.width && tiles[y * width + x] === tile) x++;
        const { sprite } = lookOf(art, tile);
        if (sprite) this.drawRun(pen, sprite, first * cellPx, y * cellPx, x - first);
      }
    }
  }

  /** A long run, as a fill leaves, is one pattern. */
  private drawRun(pen: Pen, sprite: Sprite, leftPx: number, topPx: number, count: number): void {
    const { cellPx } = this.sheet;
    if (count < LEAST_PATTERNED_RUN) {
      for (let cell = 0; cell < count; cell++) pen.drawImage(this.sheet.get(sprite, 0), leftPx + cell * cellPx, topPx);
    } else {
      pen.fillStyle = this.patternOf(pen, sprite);
      pen.fillRect(leftPx, topPx, count * cellPx, cellPx);
    }
  }

  private drawChart(pen: Pen, { width, height, tiles }: Grid, art: Art, cellPx: number): void {
    const { chart } = this;
    const colours = paletteOf(LAST_CODE + 1, (code) => lookOf(art, code).colour);
    if (this.image.width !== width || this.image.height !== height) {
      this.image = chart.createImageData(width, height);
      Object.assign(chart.canvas, { width, height });
    }
    const { image } = this;
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < tiles.length; at++) pixels[at] = colours[Math.min(tiles[at], LAST_CODE)];
    chart.putImageData(image, 0, 0);
    pen.drawImage(chart.canvas, 0, 0, width * cellPx, height * cellPx);
  }

  private patternOf(pen: Pen, texture: Sprite): CanvasPattern | string {
    const pattern = this.patterns.get(texture) ?? this.sheet.patternOf(pen, texture);
    this.patterns.set(texture, pattern);
    return pattern;
  }
}
