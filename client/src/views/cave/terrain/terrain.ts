import { clamp } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import type { Pen } from "../../pen.ts";
import { blank } from "../../surface.ts";
import type { Ground } from "./ground.ts";
import type { Tiles } from "./tiles.ts";

/** Small enough that changing one is cheap, and large enough that a frame copies few. */
const CHUNK_PX = 240;
/** A step's changes are spread over its frames, at about this many tiles each, but none waits longer than this. */
const TILES_PER_FRAME = 12;
const MAX_WAIT_MS = 120;
const UNPAINTED = -1;

interface Chunk {
  readonly pen: Pen;
  /** What each of its tiles shows. */
  readonly corners: Int32Array;
  /** The ground that it last showed in full, the version of that, and when. */
  ground?: Ground | undefined;
  version: number;
  rightAtMs: number;
  isWanted: boolean;
}

/** The painted terrain in and around the view, in square chunks. Only a tile that changes is painted again. */
export class Terrain {
  private readonly chunks = new Map<number, Chunk>();
  private readonly spare: Chunk[] = [];
  /** Tiles along a chunk's side. */
  private readonly side: number;
  private allowance = TILES_PER_FRAME;

  constructor(readonly tiles: Tiles) {
    this.side = clamp(Math.round(CHUNK_PX / tiles.sheet.cellPx), 2, 16);
  }

  /** Whether this frame has had little to paint. */
  get hasTimeLeft(): boolean {
    return this.allowance > TILES_PER_FRAME / 2;
  }

  /** While the view can scroll, time that is left over goes on the chunks that are about to show. */
  draw(painter: Painter, ground: Ground, canScroll: boolean, nowMs: number): void {
    const { side } = this;
    this.forEachChunk(painter, 0, (key, left, top) => {
      const chunk = this.chunks.get(key) ?? this.claim(key);
      const isOverdue = chunk.ground !== ground || nowMs - chunk.rightAtMs > MAX_WAIT_MS;
      this.refresh(chunk, ground, left, top, nowMs, isOverdue ? -Infinity : 0);
      chunk.isWanted = true;
      const { x, y } = painter.boxOf({ x: left - 0.5, y: top - 0.5 });
      painter.context.drawImage(chunk.pen.canvas, x, y);
    });
    if (!canScroll) return;
    this.forEachChunk(painter, side, (key, left, top) => {
      const chunk = this.chunks.get(key) ?? (this.hasTimeLeft ? this.claim(key) : undefined);
      if (!chunk) return;
      chunk.isWanted = true;
      this.refresh(chunk, ground, left, top, nowMs, TILES_PER_FRAME / 2);
    });
  }

  /** Call after the last pane. Chunks that are left behind are used again, so memory follows the view's size. */
  endFrame(): void {
    for (const [key, chunk] of this.chunks) {
      if (!chunk.isWanted && this.chunks.delete(key)) this.spare.push(chunk);
      chunk.isWanted = false;
    }
    this.allowance = TILES_PER_FRAME;
  }

  release(): void {
    for (const { pen } of [...this.chunks.values(), ...this.spare]) pen.canvas.width = 0;
    this.tiles.sheet.release();
  }

  /** Those in view or within `reach` cells of it, each with its first tile. */
  private forEachChunk(
    { visible }: Painter,
    reach: number,
    visit: (key: number, left: number, top: number) => void,
  ): void {
    const { side } = this;
    // Tiles lie half a cell up and to the left of the cells.
    const first = (cell: number): number => side * Math.floor((cell + 0.5 - reach) / side);
    for (let top = first(visible.y); top < visible.y + visible.height + 0.5 + reach; top += side) {
      for (let left = first(visible.x); left < visible.x + visible.width + 0.5 + reach; left += side) {
        visit(top * 4096 + left, left, top);
      }
    }
  }

  private claim(key: number): Chunk {
    const sidePx = this.side * this.tiles.sheet.cellPx;
    const { pen, corners } = this.spare.pop() ?? {
      pen: blank(sidePx, sidePx),
      corners: new Int32Array(this.side ** 2),
    };
    const chunk = { pen, corners: corners.fill(UNPAINTED), version: 0, rightAtMs: 0, isWanted: true };
    this.chunks.set(key, chunk);
    return chunk;
  }

  /** It stops part way if the frame's allowance is down to `reserve`, and goes on in a later frame. */
  private refresh(chunk: Chunk, ground: Ground, left: number, top: number, nowMs: number, reserve: number): void {
    const isRight = chunk.ground === ground && chunk.version === ground.version;
    if (!isRight && !this.paintChanges(chunk, ground, left, top, reserve)) return;
    chunk.ground = ground;
    chunk.version = ground.version;
    chunk.rightAtMs = nowMs;
  }

  /** Says whether it painted them all. */
  private paintChanges(chunk: Chunk, ground: Ground, left: number, top: number, reserve: number): boolean {
    const { side, tiles } = this;
    const { cellPx } = tiles.sheet;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const corner = ground.cornerAt(left + x, top + y);
        if (corner === chunk.corners[y * side + x]) continue;
        if (this.allowance <= reserve) return false;
        chunk.corners[y * side + x] = corner;
        tiles.paint(chunk.pen, x * cellPx, y * cellPx, corner, left + x, top + y);
        this.allowance--;
      }
    }
    return true;
  }
}
