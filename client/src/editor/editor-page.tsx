import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useFileDrop } from "../screens/parts/file-drop.ts";
import { saveFile } from "../screens/parts/save-file.ts";
import { Waiting } from "../screens/parts/waiting.tsx";
import { keepChecking } from "./desk/checker.ts";
import { textOf } from "./draft/draft.ts";
import { useAutosave } from "./drafts/autosave.ts";
import type { OpenDraft } from "./drafts/open-draft.ts";
import { Easel } from "./easel/easel.tsx";
import { nameOf } from "./frame/draft-name.ts";
import { DraftsDialog, type DraftsPage } from "./frame/drafts-dialog.tsx";
import { useShortcuts } from "./frame/shortcuts.ts";
import { PanelButton, SidePanel, type Tab } from "./frame/side-panel.tsx";
import { TopBar, UnsavedWarning } from "./frame/top-bar.tsx";
import { offersIn, offersInFile } from "./opening/from-text.ts";
import { type Opener, useOpener } from "./opening/opener.ts";
import { ReportDialog } from "./opening/report-dialog.tsx";
import { TrialScreen } from "./trial/trial-screen.tsx";
import { editorText } from "./words.ts";
import "./frame/frame.css";
import "./opening/opening.css";

/** Where the side panel leaves enough of the picture to be open from the start. */
const ROOMY = "(min-width: 1100px)";

export function EditorPage(): JSX.Element {
  const opener = useOpener();
  const { current, open } = opener;
  const [page, setPage] = useState<DraftsPage>();
  const isFileOver = useFileDrop(useCallback((file) => open(offersInFile(file)), [open]));
  useLayoutEffect(
    () => setPage((shown) => (shown === "new" || opener.report ? undefined : shown)),
    [current, opener.report],
  );
  if (!current) return <Waiting />;

  const download = (): void => saveFile(textOf(current.bench.draft), nameOf(current.bench.draft), ".txt");
  const showDrafts = (wanted: DraftsPage): void => {
    current.save(Date.now());
    setPage(wanted);
  };
  return (
    <>
      <Editor key={current.id} current={current} opener={opener} onDrafts={showDrafts} onDownload={download} />
      {page && <DraftsDialog opener={opener} page={page} onPage={setPage} onDownload={download} />}
      {opener.report && <ReportDialog report={opener.report} opener={opener} />}
      {isFileOver && <p class="drop-cover">{editorText().shell.dropHere}</p>}
    </>
  );
}

interface EditorProps {
  current: OpenDraft;
  opener: Opener;
  onDrafts: (page: DraftsPage) => void;
  onDownload: () => void;
}

/** Outlasts a draft, so that opening another leaves the panel as it was. */
let lastPanel: { readonly tab: Tab; readonly isOpen: boolean } | undefined;

function Editor({ current, opener, onDrafts, onDownload }: EditorProps): JSX.Element {
  const { bench } = current;
  const saving = useAutosave(current);
  const [panel, setPanel] = useState(() => lastPanel ?? { tab: "settings" as Tab, isOpen: matchMedia(ROOMY).matches });
  const [trial, setTrial] = useState(bench.notes.trial);
  lastPanel = panel;
  useLayoutEffect(() => bench.listen(() => setTrial(bench.notes.trial)), [bench]);
  const openText = (level: string): void => opener.open(offersIn(level));
  useEffect(() => keepChecking(bench), [bench]);
  useShortcuts(bench, { download: onDownload, showOpening: () => onDrafts("new"), openText });
  const togglePanel = (): void => {
    const hasErrors = bench.notes.findings.some(({ isError }) => isError);
    setPanel({ tab: !panel.isOpen && hasErrors ? "problems" : panel.tab, isOpen: !panel.isOpen });
  };
  return (
    <>
      {trial && (
        <TrialScreen
          source={trial}
          onClose={() => bench.note({ trial: undefined })}
          onPublish={() => bench.note({ trial: undefined, wantsToPublish: true })}
        />
      )}
      <main class="editor" hidden={trial !== undefined}>
        <TopBar bench={bench} saving={saving} onDrafts={onDrafts} onDownload={onDownload}>
          <PanelButton bench={bench} isOpen={panel.isOpen} onClick={togglePanel} />
        </TopBar>
        <UnsavedWarning saving={saving} onDownload={onDownload} />
        <div class="workspace">
          <div class="easel-box">
            <Easel bench={bench} />
          </div>
          {panel.isOpen && (
            <SidePanel
              bench={bench}
              tab={panel.tab}
              onTab={(tab) => setPanel({ ...panel, tab })}
              onOtherFormat={openText}
            />
          )}
        </div>
      </main>
    </>
  );
}
