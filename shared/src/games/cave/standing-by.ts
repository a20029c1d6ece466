import type { State } from "../../core/state.ts";
import { isOnPlate, isUnderRock } from "./surroundings.ts";
import { POSITION, STATUS, Status } from "./variables.ts";

/** The digger is not in the cave, or holds a plate down or a rock up. */
export function isStandingBy(state: State, seat: number): boolean {
  const at = state.vars[POSITION + seat];
  return state.vars[STATUS + seat] !== Status.alive || isOnPlate(state, at) || isUnderRock(state, at);
}
