import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";
import type { Sought } from "./sought.ts";

interface Props {
  readonly bench: Workbench;
  readonly sought?: Sought;
}

/** The level's settings. */
export function SettingsForm({ bench }: Props): JSX.Element {
  return <div class="level-settings" data-game={bench.draft.game} />;
}
