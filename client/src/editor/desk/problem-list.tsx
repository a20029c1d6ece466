import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";
import type { Sought } from "./sought.ts";

interface Props {
  readonly bench: Workbench;
  onSeek?(sought: Sought): void;
}

/** What `check` finds in the draft. */
export function ProblemList({ bench }: Props): JSX.Element {
  return <div class="problem-list" data-game={bench.draft.game} />;
}
