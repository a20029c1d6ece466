// Errands that deal with amoeba.

import { WAIT } from "../../controls.ts";
import { AMOEBA, has, Trait } from "../../elements.ts";
import { beginFlood, findNearest } from "../../flood.ts";
import { NOWHERE } from "../../grid.ts";
import { AMOEBA_LIMIT } from "../../variables.ts";
import { Errand, goTo, type Idea, repeated } from "../errand.ts";
import type { Sought } from "../ways.ts";

const MAX_GROWING_STEPS = 800;

const isAmoeba = (cell: number) => cell === AMOEBA;
const isItsGround = (cell: number) => isAmoeba(cell) || has(cell, Trait.soft);
const isByAmoeba: Sought = (ways, at) => ways.touches(at, isAmoeba);

/** Stands in the amoeba's way, or opens a way to it. */
export const meetAmoeba: Idea = (outlook, from) => {
  const { dice } = outlook;
  return goTo(outlook, from, isByAmoeba, dice.mostlySmall(5))?.endWith(repeated(WAIT, dice.mostlySmall(6)));
};

/** Stands still until amoeba that is shut in has filled its room, and turned into diamonds. */
export const outwaitAmoeba: Idea = ({ ways }, from) => {
  const { state, cells } = ways;
  const origin = cells.indexOf(AMOEBA);
  if (origin < 0) return undefined;
  let room = 0;
  const isTooRoomy = (_: unknown, at: number) => isItsGround(cells[at]) && ++room >= state.vars[AMOEBA_LIMIT];
  beginFlood(state);
  if (findNearest(state, origin, isItsGround, isTooRoomy) !== NOWHERE) return undefined;
  return new Errand(ways, from).waitFor(() => cells[origin] !== AMOEBA, MAX_GROWING_STEPS);
};
