import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** The ways to try the draft out. */
export function TrialButtons({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="trial-buttons" data-game={bench.draft.game} />;
}
