// A tile is centred on a corner where four cells meet. This is the shape that a material has in it.

import { clamp, type Point } from "../../geometry.ts";
import { through } from "../../pen.ts";
import { type Random, randomFrom } from "../../scatter.ts";

/** How a material ends, in a cell's units. */
export interface Cut {
  readonly radius: number;
  /** How far the edge stays inside its cells, and how much further it may wander. */
  readonly inset: number;
  readonly roughness: number;
}

/** A point of an edge, and the way out of the material there. */
export interface EdgePoint extends Point {
  readonly outward: Point;
}

export interface Contour {
  /** Both paths run on past the tile, so that what is drawn along them meets the next tile's. */
  readonly shape: string;
  readonly edge: string;
  readonly points: readonly EdgePoint[];
}

const SAMPLES = 16;
const OVERRUN = 20;
// Clockwise. A side has the number of the corner that it starts from.
// biome-ignore format: a row each
const CORNERS: readonly Point[] = [{ x: -1, y: -1 }, { x: 1, y: -1 }, { x: 1, y: 1 }, { x: -1, y: 1 }];
// biome-ignore format: a row each
const SIDES: readonly Point[] = [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];

/** The low four bits of `variant` say which cells have the material, and the rest seed the wandering. */
export function contourOf(variant: number, cut: Cut): Contour {
  const random = randomFrom(variant);
  const isFilled = (corner: number): boolean => (variant & (1 << (corner % 4))) !== 0;
  const contour = { shape: "", edge: "", points: [] as EdgePoint[] };
  for (let first = 0; first < 4; first++) {
    if (!isFilled(first) || isFilled(first + 3)) continue;
    const run = [first];
    while (isFilled(first + run.length)) run.push((first + run.length) % 4);
    const [from, to] = [SIDES[run[run.length - 1]], SIDES[(first + 3) % 4]];
    const points = edgeBetween(from, to, cut, random);
    const edge = [moved(points[0], from, OVERRUN), ...points, moved(points[SAMPLES], to, OVERRUN)];
    const outside = run.map((corner) => moved({ x: 16, y: 16 }, CORNERS[corner], 16 + OVERRUN));
    contour.shape += `${through([...edge, ...outside])}z`;
    contour.edge += through(edge);
    contour.points.push(...points);
  }
  return contour;
}

/** From the middle of one side to the middle of another, where it is always level and at the same depth. */
function edgeBetween(from: Point, to: Point, { radius, inset, roughness }: Cut, random: Random): EdgePoint[] {
  const [waves, phase, swell] = [1 + 1.6 * random(), 7 * random(), random() - 0.5];
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const along = sample / SAMPLES;
    const travelled = 32 * along - 16;
    const bend = clamp((travelled + radius) / (2 * radius), 0, 1);
    const before = Math.max(0, -travelled - radius) + radius * (1 - bend) ** 2;
    const after = Math.max(0, travelled - radius) + radius * bend ** 2;
    const heading = { x: to.x * bend - from.x * (1 - bend), y: to.y * bend - from.y * (1 - bend) };
    const speed = Math.hypot(heading.x, heading.y);
    const outward = { x: heading.y / speed, y: -heading.x / speed };
    const wander = Math.sin(Math.PI * along) ** 1.5 * (swell + 0.7 * Math.sin(phase + 2 * Math.PI * waves * along));
    const onGrid = moved(moved({ x: 16, y: 16 }, from, before), to, after);
    return { ...moved(onGrid, outward, roughness * wander - inset), outward };
  });
}

function moved({ x, y }: Point, direction: Point, distance: number): Point {
  return { x: x + direction.x * distance, y: y + direction.y * distance };
}
