import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";
import type { Sought } from "./sought.ts";

interface Props {
  readonly bench: Workbench;
  readonly sought?: Sought;
  onOtherFormat?(text: string): void;
}

/** The level's text, which can be edited beside the picture. */
export function TextPane({ bench }: Props): JSX.Element {
  return <div class="text-pane" data-game={bench.draft.game} />;
}
