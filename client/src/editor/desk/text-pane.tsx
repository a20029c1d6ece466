import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** The level's text, which can be edited beside the picture. */
export function TextPane({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="text-pane" data-game={bench.draft.game} />;
}
