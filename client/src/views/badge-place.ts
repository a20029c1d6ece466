import type { Box, Point } from "./geometry.ts";

/** From the pane's edge to a badge's cell. */
const INSET_CELLS = 0.35;

/** The cell for a badge: where the line from the middle of `visible` to `target` leaves it. None if it is in view. */
export function badgePlace(visible: Box, target: Point): Point | undefined {
  const [halfWidth, halfHeight] = [visible.width / 2, visible.height / 2];
  const middle = { x: visible.x + halfWidth - 0.5, y: visible.y + halfHeight - 0.5 };
  const [dx, dy] = [target.x - middle.x, target.y - middle.y];
  if (Math.abs(dx) <= halfWidth && Math.abs(dy) <= halfHeight) return undefined;
  const share = Math.min(
    (halfWidth - 0.5 - INSET_CELLS) / Math.abs(dx),
    (halfHeight - 0.5 - INSET_CELLS) / Math.abs(dy),
  );
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
