import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepChecking } from "./desk/checker.ts";
import { ProblemList } from "./desk/problem-list.tsx";
import { SettingsForm } from "./desk/settings-form.tsx";
import { TextPane } from "./desk/text-pane.tsx";
import { draftFrom } from "./draft/draft.ts";
import { gridOf } from "./draft/grid.ts";
import { Easel } from "./easel/easel.tsx";
import { PublishButton } from "./publish/publish-button.tsx";
import { TrialButtons } from "./trial/trial-buttons.tsx";
import { useBench, Workbench } from "./workbench.ts";
import "./editor.css";

const FIRST = "##########\n#P..O..D.#\n#..D.   .X\n##########\n";

export function EditorPage(): JSX.Element {
  const [bench] = useState(() => new Workbench(draftFrom(FIRST, gridOf(["#"]))));
  useBench(bench);
  useEffect(() => keepChecking(bench), [bench]);
  return (
    <main class="editor">
      <header>
        <TrialButtons bench={bench} />
        <PublishButton bench={bench} />
      </header>
      <Easel bench={bench} />
      <aside class="desk">
        <ProblemList bench={bench} />
        <SettingsForm bench={bench} />
        <TextPane bench={bench} />
      </aside>
    </main>
  );
}
