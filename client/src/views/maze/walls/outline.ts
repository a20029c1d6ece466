// Joins wall cells into shapes, by walking round them with the wall on the right.

import { clockwise, DIRECTION_COUNT, DX, DY, opposite } from "#shared/core/direction.ts";
import { type Box, contains } from "../../geometry.ts";
import { SPRITE_UNITS } from "../../sprite.ts";

/** Where an outline turns: a crossing of the grid's lines, and the directions before and after it. */
export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** In a cell's units. An outer corner is as round as a wall of one cell allows. */
const INNER_RADIUS = 13;

/** A loop for each block of walls within `box`, and for each hole in one. Walls that meet at a point are not joined. */
export function outlinesOf(box: Box, isWall: (x: number, y: number) => boolean): Corner[][] {
  const isSolid = (x: number, y: number): boolean => contains(box, { x, y }) && isWall(x, y);
  const walked = new Uint8Array(box.width * box.height);

  const walk = (x: number, y: number, heading: number): Corner[] => {
    const corners: Corner[] = [];
    for (;;) {
      const at = (y - box.y) * box.width + x - box.x;
      if (walked[at] & (1 << heading)) return corners;
      walked[at] |= 1 << heading;
      const left = opposite(clockwise(heading));
      const [aheadX, aheadY] = [x + DX[heading], y + DY[heading]];
      const isOuter = !isSolid(aheadX, aheadY);
      const isInner = !isOuter && isSolid(aheadX + DX[left], aheadY + DY[left]);
      const to = isOuter ? clockwise(heading) : isInner ? left : heading;
      if (to !== heading) {
        corners.push({ x: (x + aheadX + DX[left] + 1) / 2, y: (y + aheadY + DY[left] + 1) / 2, from: heading, to });
      }
      if (isInner) [x, y] = [aheadX + DX[left], aheadY + DY[left]];
      else if (!isOuter) [x, y] = [aheadX, aheadY];
      heading = to;
    }
  };

  const loops: Corner[][] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      for (let side = 0; side < DIRECTION_COUNT && isSolid(x, y); side++) {
        if (!isSolid(x + DX[side], y + DY[side])) loops.push(walk(x, y, clockwise(side)));
      }
    }
  }
  return loops.filter((corners) => corners.length > 0);
}

/** SVG path data in a cell's units, `inset` within the cells' own edges, with every corner rounded. */
export function roundedPath(loops: readonly (readonly Corner[])[], inset: number): string {
  const arcOf = ({ x, y, from, to }: Corner): string => {
    const isOuter = to === clockwise(from);
    const radius = isOuter ? SPRITE_UNITS / 2 - inset : INNER_RADIUS;
    const along = (line: number, steps: readonly number[], direction: number, reach: number): number =>
      line * SPRITE_UNITS + inset * (steps[clockwise(from)] + steps[clockwise(to)]) + reach * steps[direction];
    const point = (direction: number, reach: number): string =>
      `${along(x, DX, direction, reach)} ${along(y, DY, direction, reach)}`;
    return `${point(from, -radius)}A${radius} ${radius} 0 0 ${Number(isOuter)} ${point(to, radius)}`;
  };
  return loops.map((corners) => `M${corners.map(arcOf).join("L")}z`).join("");
}
