// Nothing kills a shielded digger. To whatever would have, it is just an obstacle.

import { hasShield } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { PRESENCE, SAVED_BY_SHIELD } from "./variables.ts";

/** Ask only where the digger would otherwise die: a yes costs the round its record. */
export function shieldSaves({ vars }: State, seat: number): boolean {
  if (!hasShield(vars[PRESENCE + seat])) return false;
  vars[SAVED_BY_SHIELD] = 1;
  return true;
}
