import type { Point } from "./camera.ts";
import type { Painter } from "./painter.ts";

export interface NameTag {
  readonly name: string;
  readonly colour: string;
  /** The cell of whoever it names. */
  readonly place: Point;
}

/** Tags hang below their owners, because danger comes from above. One that would cover another drops a line. */
export function drawNameTags(painter: Painter, tags: readonly NameTag[]): void {
  const { context, viewport, framing } = painter;
  const fontPx = Math.round(
    Math.min(15 * viewport.pixelRatio, Math.max(10 * viewport.pixelRatio, framing.cellPx * 0.3)),
  );
  const linePx = Math.round(fontPx * 1.2);
  Object.assign(context, { textAlign: "left", textBaseline: "top", lineJoin: "round", strokeStyle: "#120d0be0" });
  context.font = `700 ${fontPx}px system-ui, sans-serif`;
  context.lineWidth = fontPx * 0.3;

  const taken: { left: number; right: number; top: number }[] = [];
  for (const { name, colour, place } of tags) {
    const feet = painter.toPixels({ x: place.x + 0.5, y: place.y + 1.04 });
    if (feet.x < 0 || feet.x > viewport.width) continue;
    const widthPx = context.measureText(name).width;
    const left = Math.round(Math.max(2, Math.min(viewport.width - widthPx - 2, feet.x - widthPx / 2)));
    const box = { left, right: left + widthPx + fontPx / 2, top: feet.y };
    while (taken.some((tag) => tag.left < box.right && box.left < tag.right && Math.abs(tag.top - box.top) < linePx)) {
      box.top += linePx;
    }
    taken.push(box);
    context.fillStyle = colour;
    context.strokeText(name, left, box.top);
    context.fillText(name, left, box.top);
  }
}
