import type { Point } from "./camera.ts";
import type { Painter } from "./painter.ts";

export interface NameTag {
  readonly name: string;
  readonly colour: string;
  /** The cell of whoever it names. */
  readonly place: Point;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * A tag hangs below its owner if it can, because danger comes from above. It never covers a player
 * or an earlier tag: in a crowd, it waits until there is room.
 */
export function drawNameTags(painter: Painter, tags: readonly NameTag[]): void {
  const { context, viewport } = painter;
  const { cellPx } = painter.framing;
  const fontPx = Math.round(Math.min(15 * viewport.pixelRatio, Math.max(10 * viewport.pixelRatio, cellPx * 0.3)));
  const height = Math.round(fontPx * 1.2);
  Object.assign(context, { textAlign: "left", textBaseline: "top", lineJoin: "round", strokeStyle: "#120d0be0" });
  context.font = `700 ${fontPx}px system-ui, sans-serif`;
  context.lineWidth = fontPx * 0.3;

  const owners = tags.map(({ place }): Box => {
    const { x, y } = painter.toPixels(place);
    return { left: x, top: y, width: cellPx, height: cellPx };
  });
  const taken = [...owners];
  tags.forEach(({ name, colour }, index) => {
    const owner = owners[index];
    if (!overlap(owner, { left: 0, top: 0, ...viewport })) return;
    const width = context.measureText(name).width + fontPx / 2;
    const left = Math.round(Math.max(0, Math.min(viewport.width - width, owner.left + (cellPx - width) / 2)));
    const below = owner.top + cellPx + 1;
    const box = [below, below + height, owner.top - height]
      .map((top): Box => ({ left, top, width, height }))
      .find((candidate) => !taken.some((other) => overlap(candidate, other)));
    if (!box) return;
    taken.push(box);
    context.fillStyle = colour;
    context.strokeText(name, left + fontPx / 4, box.top + 1);
    context.fillText(name, left + fontPx / 4, box.top + 1);
  });
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}
