import type { JSX } from "preact";
import { Lessons } from "../../screens/help/figures.tsx";
import { ControlHints } from "../../screens/parts/control-hints.tsx";
import { text } from "../../text.ts";
import type { Kit } from "../kit.ts";
import { LESSONS } from "./lessons.ts";

export function Help({ kit }: { kit: Kit }): JSX.Element {
  return (
    <>
      <p class="controls-line">
        <ControlHints controls={kit.controls} />
      </p>
      <Lessons kit={kit} words={text.well.lessons} scenes={LESSONS} />
      <h3 class="label">{text.howTo.signals.title}</h3>
      <p>{text.well.signals}</p>
    </>
  );
}
