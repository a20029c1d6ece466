import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SERVER_URL } from "../../address.ts";
import { Glyph, GlyphButton } from "../../screens/parts/glyph.tsx";
import { Logo } from "../../screens/parts/logo.tsx";
import { PageLink } from "../../screens/parts/page-link.tsx";
import { useTitle } from "../../screens/parts/title.ts";
import { SettingsDialog } from "../../screens/settings/settings-dialog.tsx";
import { text } from "../../text.ts";
import { useChanges } from "../announcer.ts";
import type { Saving } from "../drafts/autosave.ts";
import { PublishButton } from "../publish/publish-button.tsx";
import { TrialButtons } from "../trial/trial-buttons.tsx";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { nameOf } from "./draft-name.ts";
import type { DraftsPage } from "./drafts-dialog.tsx";
import { FrameButton, FrameGlyph } from "./frame-glyphs.ts";

interface TopBarProps {
  bench: Workbench;
  saving: Saving;
  onDrafts: (page: DraftsPage) => void;
  onDownload: () => void;
  /** At its end. */
  children: ComponentChildren;
}

export function TopBar({ bench, saving, onDrafts, onDownload, children }: TopBarProps): JSX.Element {
  const words = editorText().shell;
  const [isSetting, setSetting] = useState(false);
  useChanges(bench);
  useTitle(nameOf(bench.draft));
  return (
    <header class="top-bar">
      <div class="roomy">
        <PageLink to={SERVER_URL} class="editor-logo">
          <Logo />
        </PageLink>
      </div>
      <button type="button" title={words.pages.drafts} onClick={() => onDrafts("drafts")}>
        <FrameGlyph name="drafts" />
        <span class="wide-only">{words.pages.drafts}</span>
      </button>
      <div class="roomy">
        <GlyphButton glyph="plus" label={words.pages.new} onClick={() => onDrafts("new")} />
        <GlyphButton glyph="drop" label={words.download} onClick={onDownload} />
      </div>
      <FrameButton glyph="undo" label={words.undo} disabled={!bench.canUndo} onClick={() => bench.undo()} />
      <FrameButton glyph="redo" label={words.redo} disabled={!bench.canRedo} onClick={() => bench.redo()} />
      <div class="draft-title">
        <h1>
          <bdi>{nameOf(bench.draft)}</bdi>
        </h1>
        <small data-saving={saving}>{words.saving[saving]}</small>
      </div>
      <TrialButtons bench={bench} />
      <PublishButton bench={bench} />
      <div class="roomy">
        <GlyphButton glyph="settings" label={text.settings.title} onClick={() => setSetting(true)} />
      </div>
      {children}
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </header>
  );
}

export function UnsavedWarning({ saving, onDownload }: Pick<TopBarProps, "saving" | "onDownload">): JSX.Element | null {
  const words = editorText().shell;
  if (saving !== "failed" && saving !== "deleted") return null;
  return (
    <p class="unsaved" role="alert">
      {saving === "failed" ? words.unsaved : words.deletedElsewhere}
      <button type="button" onClick={onDownload}>
        <Glyph name="drop" />
        {words.download}
      </button>
    </p>
  );
}
