import type { State } from "#shared/core/state.ts";
import { GAVE_UP, OVER_THE_EDGE } from "#shared/games/cave/death.ts";
import * as Element from "#shared/games/cave/elements.ts";
import { DEATH_CAUSE } from "#shared/games/cave/variables.ts";
import { text } from "../../text.ts";

const DEATHS: Readonly<Record<number, keyof typeof text.deaths>> = {
  [Element.ROCK]: "rock",
  [Element.FALLING_ROCK]: "rock",
  [Element.HEAVY_BOULDER]: "heavyBoulder",
  [Element.FALLING_HEAVY_BOULDER]: "heavyBoulder",
  [Element.DIAMOND]: "diamond",
  [Element.FALLING_DIAMOND]: "diamond",
  [Element.WANDERER]: "wanderer",
  [Element.CHASER]: "chaser",
  [Element.FIREFLY]: "firefly",
  [Element.BUTTERFLY]: "butterfly",
  [Element.VOODOO]: "voodooTouched",
  [Element.FORMING_STEEL]: "voodooCrushed",
  [Element.BLAST]: "entrance",
  [GAVE_UP]: "gaveUp",
  [OVER_THE_EDGE]: "edge",
};

export function causeOfDeath({ vars }: State, seat: number): keyof typeof text.deaths {
  const cause = Element.elementOf(vars[DEATH_CAUSE + seat]);
  return DEATHS[Element.has(cause, Element.Trait.creature) ? Element.speciesOf(cause) : cause];
}

/** What killed a digger who is down, in a sentence for its player. */
export function deathLine(state: State, seat: number): string {
  return text.deaths[causeOfDeath(state, seat)];
}
