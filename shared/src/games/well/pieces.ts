// The seven pieces. Each turns inside a square box, and its place is that of the box's top left corner.

/** A piece's kind is also the code of the cells that it leaves in the stack. */
export const Piece = { bar: 1, square: 2, tee: 3, ess: 4, zed: 5, jay: 6, ell: 7 } as const;

export const KIND_COUNT = 7;
export const TURN_COUNT = 4;
export const CELLS_A_PIECE = 4;

/** As each kind enters, in the order of `Piece`. A box is as high as it is wide. */
const DRAWINGS: readonly (readonly string[])[] = [
  ["    ", "PPPP"],
  ["PP", "PP"],
  [" P ", "PPP"],
  [" PP", "PP "],
  ["PP ", " PP"],
  ["P  ", "PPP"],
  ["  P", "PPP"],
];

export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** Four cells, from the corner of their box. */
export type Shape = readonly Offset[];

const SHAPES: readonly (readonly Shape[])[] = DRAWINGS.map(turnsOf);

/** `turn` counts quarter turns clockwise, from 0 to 3. */
export function shapeOf(kind: number, turn: number): Shape {
  return SHAPES[kind - 1][turn];
}

export function boxSideOf(kind: number): number {
  return DRAWINGS[kind - 1][0].length;
}

function turnsOf(drawing: readonly string[]): Shape[] {
  const last = drawing[0].length - 1;
  const turns = [drawing.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "P" ? [{ x, y }] : [])))];
  while (turns.length < TURN_COUNT) turns.push(turns[turns.length - 1].map(({ x, y }) => ({ x: last - y, y: x })));
  return turns;
}
