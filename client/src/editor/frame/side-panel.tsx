import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useChanges } from "../announcer.ts";
import { ProblemList } from "../desk/problem-list.tsx";
import { SettingsForm } from "../desk/settings-form.tsx";
import type { Sought } from "../desk/sought.ts";
import { TextPane } from "../desk/text-pane.tsx";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { FrameGlyph } from "./frame-glyphs.ts";

const TABS = ["settings", "text", "problems"] as const;
export type Tab = (typeof TABS)[number];

interface SidePanelProps {
  bench: Workbench;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onOtherFormat: (text: string) => void;
}

/** Beside the picture, or under it on a phone. */
export function SidePanel({ bench, tab, onTab, onOtherFormat }: SidePanelProps): JSX.Element {
  const words = editorText().shell.panel;
  const [sought, setSought] = useState<Sought>();
  const show = (wanted: Tab, place?: Sought): void => {
    setSought(place);
    onTab(wanted);
  };
  return (
    <aside class="side-panel" data-tab={tab} aria-label={words.title}>
      <div class="game-tabs">
        {TABS.map((each) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => show(each)}>
            {words.tabs[each]}
            {each === "problems" && <ProblemCount bench={bench} />}
          </button>
        ))}
      </div>
      <div class="side-panel-body">
        {tab === "settings" && <SettingsForm bench={bench} sought={sought} />}
        {tab === "text" && <TextPane bench={bench} sought={sought} onOtherFormat={onOtherFormat} />}
        {tab === "problems" && (
          <ProblemList bench={bench} onSeek={(place) => show("setting" in place ? "settings" : "text", place)} />
        )}
      </div>
    </aside>
  );
}

interface PanelButtonProps {
  bench: Workbench;
  isOpen: boolean;
  onClick: () => void;
}

export function PanelButton({ bench, isOpen, onClick }: PanelButtonProps): JSX.Element {
  const { title } = editorText().shell.panel;
  return (
    <button type="button" class="square panel-button" title={title} aria-pressed={isOpen} onClick={onClick}>
      <FrameGlyph name="panel" />
      <span class="unseen">{title}</span>
      {!isOpen && <ProblemCount bench={bench} />}
    </button>
  );
}

function ProblemCount({ bench }: { bench: Workbench }): JSX.Element | null {
  useChanges(bench);
  const { findings } = bench.notes;
  if (findings.length === 0) return null;
  return (
    <span class="problem-count" data-has-errors={findings.some(({ isError }) => isError)}>
      {findings.length}
    </span>
  );
}
