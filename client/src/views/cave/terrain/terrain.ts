import { clamp } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import type { Pen } from "../../pen.ts";
import { contextOf } from "../../surface.ts";
import type { Ground } from "./ground.ts";
import type { Tiles } from "./tiles.ts";

/** Small enough that changing one is cheap, and large enough that a frame copies few. */
const CHUNK_PX = 192;
const UNPAINTED = -1;

interface Chunk {
  readonly pen: Pen;
  /** What each of its tiles shows. */
  readonly corners: Int32Array;
  ground?: Ground;
  version: number;
  frame: number;
}

/** The painted terrain in and around the view, in square chunks. Only a tile that changes is painted again. */
export class Terrain {
  private readonly chunks = new Map<number, Chunk>();
  private readonly spare: Chunk[] = [];
  /** Tiles along a chunk's side. */
  private readonly side: number;
  private frame = 0;

  constructor(readonly tiles: Tiles) {
    this.side = clamp(Math.round(CHUNK_PX / tiles.sheet.cellPx), 2, 16);
  }

  /** While the view can scroll, each frame also paints one chunk that is about to show. */
  draw(painter: Painter, ground: Ground, canScroll: boolean): void {
    const { side } = this;
    const { x, y, width, height } = painter.visible;
    // Tiles lie half a cell up and to the left of the cells.
    const chunkOf = (cell: number): number => Math.floor((cell + 0.5) / side);
    const [left, right, top, bottom] = [x, x + width, y, y + height].map(chunkOf);
    const ahead = canScroll ? 1 : 0;
    let mayPaintAhead = true;
    for (let row = top - ahead; row <= bottom + ahead; row++) {
      for (let column = left - ahead; column <= right + ahead; column++) {
        const shows = column >= left && column <= right && row >= top && row <= bottom;
        const key = row * 4096 + column;
        const known = this.chunks.get(key);
        if (!known && !shows && !mayPaintAhead) continue;
        const chunk = known ?? this.claim(key);
        chunk.frame = this.frame;
        if (shows || !known) this.refresh(chunk, ground, column * side, row * side);
        if (!shows && !known) mayPaintAhead = false;
        if (!shows) continue;
        const corner = painter.boxOf({ x: column * side - 0.5, y: row * side - 0.5 });
        painter.context.drawImage(chunk.pen.canvas, corner.x, corner.y);
      }
    }
  }

  /** Call after the last pane. Chunks that are left behind are used again, so memory follows the view's size. */
  endFrame(): void {
    for (const [key, chunk] of this.chunks) {
      if (chunk.frame === this.frame) continue;
      this.chunks.delete(key);
      this.spare.push(chunk);
    }
    this.frame++;
  }

  private claim(key: number): Chunk {
    const chunk = this.spare.pop() ?? this.createChunk();
    chunk.corners.fill(UNPAINTED);
    chunk.version = UNPAINTED;
    this.chunks.set(key, chunk);
    return chunk;
  }

  private createChunk(): Chunk {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = this.side * this.tiles.sheet.cellPx;
    return { pen: contextOf(canvas), corners: new Int32Array(this.side ** 2), version: UNPAINTED, frame: 0 };
  }

  private refresh(chunk: Chunk, ground: Ground, left: number, top: number): void {
    if (chunk.ground === ground && chunk.version === ground.version) return;
    chunk.ground = ground;
    chunk.version = ground.version;
    const { side, tiles } = this;
    const { cellPx } = tiles.sheet;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const corner = ground.cornerAt(left + x, top + y);
        if (corner === chunk.corners[y * side + x]) continue;
        chunk.corners[y * side + x] = corner;
        tiles.paint(chunk.pen, x * cellPx, y * cellPx, corner, left + x, top + y);
      }
    }
  }
}
