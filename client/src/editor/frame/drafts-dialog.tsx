import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SERVER_URL } from "../../address.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { Glyph, GlyphButton } from "../../screens/parts/glyph.tsx";
import { PageLink } from "../../screens/parts/page-link.tsx";
import { SettingsDialog } from "../../screens/settings/settings-dialog.tsx";
import { text } from "../../text.ts";
import { DraftList } from "../drafts/draft-list.tsx";
import { NewDraft } from "../opening/new-draft.tsx";
import type { Opener } from "../opening/opener.ts";
import { editorText } from "../words.ts";

const PAGES = ["drafts", "new"] as const;
export type DraftsPage = (typeof PAGES)[number];

interface DraftsDialogProps {
  opener: Opener;
  page: DraftsPage;
  onPage: (page: DraftsPage | undefined) => void;
  onDownload: () => void;
}

/** The drafts, and the ways to start one. On a phone it also holds what the top bar has no room for. */
export function DraftsDialog({ opener, page, onPage, onDownload }: DraftsDialogProps): JSX.Element {
  const words = editorText().shell;
  const [isSetting, setSetting] = useState(false);
  const close = (): void => onPage(undefined);
  const tabs = (
    <fieldset class="game-tabs" aria-label={words.title}>
      {PAGES.map((each) => (
        <button key={each} type="button" aria-pressed={each === page} onClick={() => onPage(each)}>
          {words.pages[each]}
        </button>
      ))}
    </fieldset>
  );
  return (
    <Dialog title={words.title} class="picker drafts-dialog" tabs={tabs} page={page} onClose={close}>
      <div class="left-out-of-bar">
        <PageLink to={SERVER_URL}>{text.notice.home}</PageLink>
        <button type="button" onClick={onDownload}>
          <Glyph name="drop" />
          {words.download}
        </button>
        <GlyphButton glyph="settings" label={text.settings.title} onClick={() => setSetting(true)} />
      </div>
      {page === "drafts" ? <DraftList opener={opener} onClose={close} /> : <NewDraft opener={opener} />}
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </Dialog>
  );
}
