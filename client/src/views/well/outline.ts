import type { Shape } from "#shared/games/well/pieces.ts";
import type { Point } from "../geometry.ts";
import { through } from "../pen.ts";
import { SPRITE_UNITS } from "../sprite.ts";

/** Clockwise round a cell. */
// biome-ignore format: a square
const CORNERS: readonly Point[] = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

/** The line round a piece, in the units of `Painter.inCell` at the corner of its box. */
export interface Outline {
  readonly path: string;
  readonly length: number;
}

const outlines = new Map<Shape, Outline>();

export function outlineOf(shape: Shape): Outline {
  const outline = outlines.get(shape) ?? trace(shape);
  outlines.set(shape, outline);
  return outline;
}

/** Two cells that touch go along their shared side in opposite ways. The sides that are left join end to end. */
function trace(shape: Shape): Outline {
  const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
  const sides = shape.flatMap(({ x, y }) => {
    const corners = CORNERS.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
    return corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] }));
  });
  const outer = sides.filter((side) => !sides.some(({ from, to }) => isSame(from, side.to) && isSame(to, side.from)));
  const chain = [outer[0]];
  while (chain.length < outer.length)
    chain.push(...outer.filter(({ from }) => isSame(from, chain[chain.length - 1].to)));
  const points = chain.map(({ from }) => ({ x: (from.x - 0.5) * SPRITE_UNITS, y: (from.y - 0.5) * SPRITE_UNITS }));
  return { path: `${through(points)}z`, length: chain.length * SPRITE_UNITS };
}
