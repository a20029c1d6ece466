import { MAX_SEATS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { DIGGER, is } from "#shared/games/cave/elements.ts";
import { awaitsRescue, isGhost } from "#shared/games/cave/rescue.ts";
import { GHOST, POSITION } from "#shared/games/cave/variables.ts";
import type { Geography } from "../game-view.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import { LOOKS } from "./looks.ts";
import { playfieldOf } from "./playfield.ts";
import { seen } from "./seen.ts";

export const caveGeography: Geography = {
  playfieldOf,
  cellOfSeat: (state, seat) => state.vars[(isGhost(state, seat) ? GHOST : POSITION) + seat],
  sightAt({ cells }, at) {
    const look = LOOKS[seen(cells[at])];
    if (look?.layer === "danger") return "danger";
    return look || is(cells[at], DIGGER) ? "thing" : "bare";
  },
  floatingPlaces: lanternsAndGhosts,
};

/** A ghost hovers above its own lantern. */
function lanternsAndGhosts(state: State): Point[] {
  const { vars, width } = state;
  const places: Point[] = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!awaitsRescue(state, seat)) continue;
    const [lantern, ghost] = [vars[POSITION + seat], vars[GHOST + seat]];
    places.push(placeOfCell(state, lantern), placeOfCell(state, ghost === lantern ? ghost - width : ghost));
  }
  return places;
}
