// Each seat is dealt from a bag of its own, by a generator of its own. With a shared one, a teammate's
// late input would change the order of the draws, and with it a preview that is already on show.

import { next32 } from "../../core/random.ts";
import { KIND_COUNT } from "./pieces.ts";
import { BAG, BAG_GENERATOR, KIND, NEXT_KIND } from "./variables.ts";

const FULL_BAG = (1 << KIND_COUNT) - 1;

export function startBag(vars: Int32Array, seat: number): void {
  vars[BAG_GENERATOR + seat] = next32(vars);
  deal(vars, seat);
  deal(vars, seat);
}

/** The next piece becomes the seat's own, and another is drawn. */
export function deal(vars: Int32Array, seat: number): void {
  const bag = vars[BAG + seat] || FULL_BAG;
  let index = roll(vars, seat);
  while ((bag & (1 << index)) === 0) index = roll(vars, seat);
  vars[BAG + seat] = bag & ~(1 << index);
  vars[KIND + seat] = vars[NEXT_KIND + seat];
  vars[NEXT_KIND + seat] = index + 1;
}

/** From 0 to 7, where 7 is in no bag: the top bits of a linear congruential generator, which are its best. */
function roll(vars: Int32Array, seat: number): number {
  vars[BAG_GENERATOR + seat] = (Math.imul(vars[BAG_GENERATOR + seat], 1664525) + 1013904223) | 0;
  return vars[BAG_GENERATOR + seat] >>> 29;
}
