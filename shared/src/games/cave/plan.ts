// How a level's starting grid is drawn: a map or a random fill, then shapes on top.

import { below, seedRandom } from "../../core/random.ts";
import type { State } from "../../core/state.ts";
import { nextByte, seedBytes, setBytes } from "./byte-generator.ts";
import { drawShape, type Mix, pickFrom, type Shape, type Wrap } from "./shapes.ts";
import { BYTE_GENERATOR } from "./variables.ts";

export interface Plan {
  /** Frames a random fill, and shows wherever a map falls short. */
  readonly border: number;
  readonly ground: { readonly rows: readonly Uint16Array[] } | RandomGround;
  readonly shapes: readonly Shape[];
  readonly wrap: Wrap;
  /** Reseeds the byte generator once all is drawn. */
  readonly playSeed?: number;
}

interface RandomGround {
  readonly mix: Mix;
  /** For the byte generator. Below 0, the fill comes from the round's own seed. */
  readonly seed: number;
}

const BYTE_SEED_AFTER_MAP = 30;

/**
 * Seeds both generators and draws with them; play goes on from where that leaves them. Gives the
 * first shape that reached a whole side or more above or left of the grid, if any did.
 */
export function drawPlan(
  state: State,
  { border, ground, shapes, wrap, playSeed }: Plan,
  seed: number,
): Shape | undefined {
  const { width, cells, vars } = state;
  seedRandom(vars, seed);
  cells.fill(border);
  if ("rows" in ground) {
    for (const [y, row] of ground.rows.entries()) cells.set(row, y * width);
    seedBytes(vars, BYTE_GENERATOR, BYTE_SEED_AFTER_MAP);
  } else {
    fillAtRandom(state, ground);
  }
  const strays = shapes.filter((shape) => !drawShape(state, shape, wrap));
  if (playSeed !== undefined) seedBytes(vars, BYTE_GENERATOR, playSeed);
  return strays.at(0);
}

/** For the difficulties of one cave, which share whatever is the same in them. */
export function drawAlike(a: Plan, b: Plan): boolean {
  const isSameGround =
    "rows" in a.ground || "rows" in b.ground ? a.ground === b.ground : a.ground.seed === b.ground.seed;
  return isSameGround && a.shapes.length === b.shapes.length && a.shapes.every((shape, i) => shape === b.shapes[i]);
}

function fillAtRandom({ width, height, cells, vars }: State, { mix, seed }: RandomGround): void {
  if (seed >= 0) {
    seedBytes(vars, BYTE_GENERATOR, seed);
  } else {
    const low = below(vars, 256);
    setBytes(vars, BYTE_GENERATOR, below(vars, 256), low);
  }
  for (let y = 1; y < height - 1; y++) {
    for (let x = 0; x < width; x++) {
      // The frame's two columns use up their numbers too.
      const number = seed >= 0 ? nextByte(vars, BYTE_GENERATOR) : below(vars, 256);
      if (x > 0 && x < width - 1) cells[y * width + x] = pickFrom(mix, number);
    }
  }
}
