// The parts of How to play that every game fills with its own pictures.

import type { ComponentType, JSX } from "preact";
import type { Kit } from "../../games/kit.ts";
import type { Demo } from "../../sources/demo.ts";
import { DemoPicture } from "../parts/demo-picture.tsx";

interface LessonsProps<Name extends string> {
  kit: Kit;
  words: Readonly<Record<Name, { title: string; text: string }>>;
  scenes: Readonly<Record<Name, Demo>>;
}

export function Lessons<Name extends string>({ kit, words, scenes }: LessonsProps<Name>): JSX.Element {
  return (
    <ol class="lessons">
      {keysOf(words).map((name) => (
        <li key={name}>
          <DemoPicture kit={kit} demo={scenes[name]} purpose="illustration" />
          <h3>{words[name].title}</h3>
          <p>{words[name].text}</p>
        </li>
      ))}
    </ol>
  );
}

interface ThingsProps<Name extends string> {
  words: Readonly<Record<Name, { name: string; text: string }>>;
  Picture: ComponentType<{ of: NoInfer<Name>; size: number }>;
}

export function Things<Name extends string>({ words, Picture }: ThingsProps<Name>): JSX.Element {
  return (
    <ul class="things">
      {keysOf(words).map((name) => (
        <li key={name}>
          <Picture of={name} size={40} />
          <p>
            <strong>{words[name].name}</strong> {words[name].text}
          </p>
        </li>
      ))}
    </ul>
  );
}

function keysOf<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table) as Name[];
}
