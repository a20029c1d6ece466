import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** Opens the steps that publish the draft. */
export function PublishButton({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="publish-button" data-game={bench.draft.game} />;
}
