import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { reachOf } from "./reach.ts";
import { DIAMONDS, QUOTA, SEATED, START, WON_TICK } from "./variables.ts";

/** Why the team, as it is seated now, cannot win any more, where that is certain. */
export function deadEndOf(state: State): "quota" | "exit" | undefined {
  const { vars } = state;
  const starts = [...vars.subarray(START, START + MAX_SEATS)].filter((_, seat) => vars[SEATED + seat]);
  if (vars[WON_TICK] || starts.length === 0) return undefined;
  const { diamonds, hasExit } = reachOf(state, starts);
  if (!hasExit) return "exit";
  return vars[DIAMONDS] + diamonds < vars[QUOTA] ? "quota" : undefined;
}
