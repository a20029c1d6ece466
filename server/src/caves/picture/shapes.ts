// How the tiles of a printed grid look in a link's preview. A server has no canvas, so these are plain shapes.

/** Gives `0xrrggbb` for a point of a cell, whose sides are at -1 and 1, or nothing to let the floor show. */
export type Shape = (x: number, y: number) => number | undefined;

export const FLOOR = 0x1f161a;

const disc =
  (radius: number, lit: number, shaded = lit): Shape =>
  (x, y) => {
    if (Math.hypot(x, y) > radius) return undefined;
    return Math.hypot(x + 0.2 * radius, y + 0.25 * radius) < 0.9 * radius ? lit : shaded;
  };

const block =
  (face: number, edge: number): Shape =>
  (x, y) =>
    Math.max(Math.abs(x), Math.abs(y)) > 0.86 ? edge : face;

const face =
  (body: Shape, eye: number): Shape =>
  (x, y) =>
    Math.hypot(Math.abs(x) - 0.32, y + 0.12) < 0.16 ? eye : body(x, y);

const brick: Shape = (x, y) =>
  Math.abs(y) < 0.07 || y > 0.86 || Math.abs(y < 0 ? x : x - 0.93) < 0.07 ? 0x6e2c22 : 0xb8523e;

const diamond: Shape = (x, y) => {
  if (Math.abs(x) / 0.8 + Math.abs(y) / 0.95 > 1) return undefined;
  return y < 0 ? (x < 0 ? 0xd9fbff : 0x5ceaff) : x < 0 ? 0x38c4ee : 0x1c8fd0;
};

const exit: Shape = (x, y) => (Math.hypot(x, Math.min(0, y)) < 0.72 ? 0x4cf582 : 0x47536f);
const player = face(disc(0.9, 0xffc233, 0xd98f00), 0x1b1016);
const danger = face(disc(0.82, 0xff4252, 0xb81f3a), 0xffffff);
const steel = block(0x47536f, 0x384259);

function table(...rows: (readonly [tiles: string, Shape])[]): ReadonlyMap<string, Shape> {
  return new Map(rows.flatMap(([tiles, shape]) => [...tiles].map((tile) => [tile, shape] as const)));
}

/** By game. A hidden exit stays hidden. */
export const SHAPES: Readonly<Record<string, ReadonlyMap<string, Shape>>> = {
  cave: table(
    [".", () => 0x955b32],
    ["#HG%", steel],
    ["B-|+", brick],
    ["M", block(0x9a6be0, 0x5d3a9e)],
    ["O&", disc(0.92, 0xaaa4ad, 0x6f6875)],
    ["W", disc(1, 0xe0a64c, 0x96661f)],
    ["D$", diamond],
    ["X", exit],
    ["P", player],
    ["V", face(disc(0.75, 0xcdb48a), 0x1b1016)],
    ["EC^v<>nu()", danger],
    ["AS", disc(1.2, 0x9ccb2a, 0x6c961a)],
    ["iI", block(0x4c8dff, 0x23478f)],
    ["jJ", block(0xf45fd2, 0x8f2f78)],
    ["kK", block(0xa6dd3a, 0x587a1a)],
    ["zZ", block(0xff9f40, 0x99591a)],
    ["R", block(0xe5484d, 0x47536f)],
    ["Y", block(0xffd23f, 0x47536f)],
    ["T", block(0x2fd0b8, 0x47536f)],
    ["r", disc(0.5, 0xe5484d)],
    ["y", disc(0.5, 0xffd23f)],
    ["t", disc(0.5, 0x2fd0b8)],
  ),
  maze: table(
    ["#", () => 0x70669e],
    [".", disc(0.25, 0xffd75e)],
    ["O", disc(0.65, 0xffd75e, 0xd9a520)],
    ["P", player],
    ["GH", danger],
  ),
};
