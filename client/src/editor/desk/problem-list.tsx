import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** What `check` finds in the draft. */
export function ProblemList({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="problem-list" data-game={bench.draft.game} />;
}
