import type { JSX } from "preact";
import { ControlHints } from "../../screens/parts/control-hints.tsx";
import { DemoPicture } from "../../screens/parts/demo-picture.tsx";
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
      <ol class="lessons">
        {keysOf(lessons).map((name) => (
          <li key={name}>
            <DemoPicture kit={kit} demo={LESSONS[name]} purpose="illustration" />
            <h3>{lessons[name].title}</h3>
            <p>{lessons[name].text}</p>
          </li>
        ))}
      </ol>
      <h3 class="label">{text.howTo.signals.title}</h3>
      <p>{signals}</p>
      {text.crew.aboutBots.maze && <p>{text.crew.aboutBots.maze}</p>}
      <h3 class="label">{meet}</h3>
      <ul class="things">
        {keysOf(things).map((name) => (
          <li key={name}>
            <MazeIcon of={name} size={40} />
            <p>
              <strong>{things[name].name}</strong> {things[name].text}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
