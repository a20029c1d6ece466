import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** The level's settings. */
export function SettingsForm({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="level-settings" data-game={bench.draft.game} />;
}
