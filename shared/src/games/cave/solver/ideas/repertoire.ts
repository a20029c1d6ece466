import type { State } from "../../../../core/state.ts";
import { countOf } from "../../census.ts";
import { AMOEBA, Trait } from "../../elements.ts";
import type { Idea } from "../errand.ts";
import { meetAmoeba, outwaitAmoeba } from "./amoeba.ts";
import { ambush, bombard, letLoose } from "./creatures.ts";
import { fidget, linger, roam, worrySnag } from "./roaming.ts";
import { clearPores, layTrack, shove, undermine } from "./rocks.ts";
import { awaitDoor, changeRooms, stepOnPlate, useKey } from "./teamwork.ts";

/** The ideas that suit a cave, for when pressing on is not enough. Each is listed as often as it should be tried. */
export function repertoireFor(state: State): Idea[] {
  const holds = (traits: number) => countOf(state, traits) > 0;
  const table: [idea: Idea, weight: number, suits: boolean][] = [
    [fidget, 3, true],
    [linger, 2, true],
    [roam, 3, true],
    [worrySnag, 3, true],
    [undermine, 3, holds(Trait.loose)],
    [shove, 2, holds(Trait.pushable)],
    [layTrack, 1, holds(Trait.pushable)],
    [clearPores, 2, holds(Trait.porous)],
    [letLoose, 2, holds(Trait.creature)],
    [ambush, 1, holds(Trait.creature)],
    [bombard, 1, holds(Trait.creature)],
    [meetAmoeba, 2, state.cells.includes(AMOEBA)],
    [outwaitAmoeba, 1, state.cells.includes(AMOEBA)],
    [stepOnPlate, 5, holds(Trait.plate)],
    [awaitDoor, 2, holds(Trait.door)],
    [changeRooms, 5, holds(Trait.plate | Trait.door | Trait.lock)],
    [useKey, 5, holds(Trait.key)],
  ];
  return table.flatMap(([idea, weight, suits]) => (suits ? Array<Idea>(weight).fill(idea) : []));
}
