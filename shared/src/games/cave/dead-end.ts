import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { reachOf } from "./reach.ts";
import * as Var from "./variables.ts";

/** Why the team, as it is seated now, cannot win any more, where that is certain. */
export function deadEndOf(state: State): "quota" | "exit" | undefined {
  const { vars } = state;
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => seat).filter((seat) => vars[Var.PRESENCE + seat]);
  if (vars[Var.WON_TICK] || !vars[Var.STARTED] || seats.length === 0) return undefined;
  // Forming steel can come between a digger and its start.
  const places = seats.flatMap((seat) => [vars[Var.START + seat], vars[Var.POSITION + seat]]);
  const { diamonds, hasExit, hasOpenExit } = reachOf(state, places);
  if (!hasExit && !vars[Var.WINS_AT_QUOTA]) return "exit";
  if (hasOpenExit || vars[Var.QUOTA_MET]) return undefined;
  // The exit opens as the count reaches the quota, so a quota that was never ahead of it stays unmet.
  const needed = vars[Var.QUOTA] - vars[Var.DIAMONDS];
  return needed <= 0 || needed > diamonds ? "quota" : undefined;
}
