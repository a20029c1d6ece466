import type { JSX } from "preact";
import { Lessons, Things } from "../../screens/help/figures.tsx";
import { ControlHints } from "../../screens/parts/control-hints.tsx";
import { text } from "../../text.ts";
import type { Kit } from "../kit.ts";
import { MazeIcon } from "./icon.tsx";
import { LESSONS } from "./lessons.ts";

export function Help({ kit }: { kit: Kit }): JSX.Element {
  const { lessons, signals, meet, things } = text.maze;
  return (
    <>
      <p class="controls-line">
        <ControlHints controls={kit.controls} />
      </p>
      <Lessons kit={kit} words={lessons} scenes={LESSONS} />
      <h3 class="label">{text.howTo.signals.title}</h3>
      <p>{signals}</p>
      <h3 class="label">{meet}</h3>
      <Things words={things} Picture={MazeIcon} />
    </>
  );
}
