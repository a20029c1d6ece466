// Nothing kills the digger of a player who is away. To whatever would have, it is just an obstacle.

import { Presence } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { PRESENCE, SAVED_BY_SHIELD } from "./variables.ts";

/** Ask only where the digger would otherwise die: a yes costs the round its record. */
export function shieldSaves({ vars }: State, seat: number): boolean {
  if (vars[PRESENCE + seat] !== Presence.away) return false;
  vars[SAVED_BY_SHIELD] = 1;
  return true;
}
