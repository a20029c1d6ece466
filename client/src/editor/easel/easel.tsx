import type { JSX } from "preact";
import type { Workbench } from "../workbench.ts";

/** The picture, with its tools and its palette. */
export function Easel({ bench }: { bench: Workbench }): JSX.Element {
  return <div class="easel" data-game={bench.draft.game} />;
}
