import { grownPx } from "./camera.ts";
import { type Box, clamp, overlap, type Point } from "./geometry.ts";
import type { Painter } from "./painter.ts";
import { INK } from "./pen.ts";
import { SEAT_COLOURS } from "./seat-colours.ts";
import { blank } from "./surface.ts";

export interface NameTag {
  readonly seat: number;
  /** An empty one has no tag, but its owner is still not covered. */
  readonly label: string;
  /** The cell of whoever it names. */
  readonly place: Point;
}

const MAX_WIDTH_EMS = 14;

/** Shaping text is slow, so each seat's tag is painted once and copied. */
export class NameTags {
  private readonly bySeat = new Map<number, { label: string; fontPx: number; image: HTMLCanvasElement }>();

  /**
   * A tag hangs below its owner if it can, because danger comes from above. It never covers a player,
   * a landmark or an earlier tag, nor leaves the pane: in a crowd, it waits until there is room.
   */
  draw(painter: Painter, tags: readonly NameTag[], landmarks: readonly Point[], pixelRatio: number): void {
    const { pane, cellPx } = painter.framing;
    const fontPx = Math.round(clamp(cellPx * 0.3, 10.5 * pixelRatio, grownPx({ ...pane, pixelRatio }, 14)));
    const taken = [...tags.map(({ place }) => place), ...landmarks].map((place) => painter.boxOf(place));
    for (const [index, tag] of tags.entries()) {
      const owner = taken[index];
      if (tag.label === "" || !overlap(owner, pane)) continue;
      const image = this.imageOf(tag, fontPx);
      const { width, height } = image;
      const x = Math.round(clamp(owner.x + (cellPx - width) / 2, pane.x, pane.x + pane.width - width));
      const box = [owner.y + cellPx, owner.y + cellPx + height, owner.y - height]
        .filter((y) => y >= pane.y && y + height <= pane.y + pane.height)
        .map((y): Box => ({ x, y, width, height }))
        .find((candidate) => !taken.some((other) => overlap(candidate, other)));
      if (!box) continue;
      taken.push(box);
      painter.context.drawImage(image, box.x, box.y);
    }
  }

  private imageOf({ seat, label }: NameTag, fontPx: number): HTMLCanvasElement {
    const known = this.bySeat.get(seat);
    if (known?.label === label && known.fontPx === fontPx) return known.image;
    const image = paintTag(label, SEAT_COLOURS[seat], fontPx);
    this.bySeat.set(seat, { label, fontPx, image });
    return image;
  }
}

function paintTag(label: string, colour: string, fontPx: number): HTMLCanvasElement {
  const pen = blank(1, 1);
  const { canvas } = pen;
  const font = `700 ${fontPx}px system-ui, sans-serif`;
  pen.font = font;
  const textPx = Math.min(pen.measureText(label).width, MAX_WIDTH_EMS * fontPx);
  // Tall enough for emoji and for scripts that stack their marks.
  const [width, height] = [Math.ceil(textPx + fontPx), Math.ceil(fontPx * 1.5)];
  Object.assign(canvas, { width, height });
  pen.fillStyle = `${INK}b8`;
  pen.roundRect(0, 0, width, height, height / 2);
  pen.fill();
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
  pen.fillText(label, width / 2, Math.round(fontPx * 1.1), textPx);
  return canvas;
}
