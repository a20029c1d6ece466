// What fills the ground that is left: veins of diamonds, seams of rock and pockets of air.

import type { Drawing } from "./landmarks.ts";
import type { Lots } from "./lots.ts";
import { type Sketch, Tile } from "./sketch.ts";

/** Each list goes from large to small. Dirt under a thing holds it up. */
export const VEINS: readonly Drawing[] = [
  ["D~~~", ".D~~", "~.D~", "~~.D", "~~~."],
  ["~~D", "~D.", "D.~", ".~~"],
  ["DD~", "..D", "~~."],
  ["DD", ".."],
  ["D", "."],
];
export const SEAMS: readonly Drawing[] = [
  ["~.O.~", ".OOO.", "~...~"],
  ["OO~~", "..OO", "~~.."],
  ["~~O", "OO.", "..~"],
  ["OO", ".."],
  ["O", "."],
];
export const POCKETS: readonly Drawing[] = [
  ["~   ~", "     ", "~   ~"],
  ["~  ~", "    "],
  ["   ~", "~   "],
  ["  ", "  "],
  ["   "],
  [" ", " ", " "],
];
export const KEYS: readonly Drawing[] = [[" r ", "..."], ["r"]];

const TRIES_A_DRAWING = 40;
const MAX_ROUNDS = 60;

/** Scatters drawings until there is enough, or no more room. */
export function deposit(sketch: Sketch, drawings: readonly Drawing[], lots: Lots, isEnough: () => boolean): void {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const drawing of drawings) {
      if (isEnough()) return;
      placeSomewhere(sketch, drawing, lots);
    }
  }
}

function placeSomewhere(sketch: Sketch, drawing: Drawing, lots: Lots): void {
  for (let tries = 0; tries < TRIES_A_DRAWING; tries++) {
    const [left, top] = [lots.between(1, sketch.width - 2), lots.between(1, sketch.height - 2)];
    if (!sketch.hasRoomFor(left, top, drawing) || opensUp(sketch, left, top, drawing)) continue;
    sketch.stamp(left, top, drawing);
    return;
  }
}

/** Air beside anything but dirt and bedrock could set something rolling, or run into other air. */
function opensUp(sketch: Sketch, left: number, top: number, drawing: Drawing): boolean {
  const isSound = (x: number, y: number): boolean => sketch.at(x, y) === Tile.dirt || sketch.at(x, y) === Tile.steel;
  const isSealed = (x: number, y: number): boolean =>
    isSound(x - 1, y) && isSound(x + 1, y) && isSound(x, y - 1) && isSound(x, y + 1);
  return drawing.some((row, y) => [...row].some((tile, x) => tile === Tile.empty && !isSealed(left + x, top + y)));
}
