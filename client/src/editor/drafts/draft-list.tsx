import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../../text.ts";
import { nameOf } from "../frame/draft-name.ts";
import { FrameButton } from "../frame/frame-glyphs.tsx";
import { lastDraft } from "../opening/from-address.ts";
import type { Opener } from "../opening/opener.ts";
import { DraftThumbnail } from "../publish/draft-thumbnail.tsx";
import { editorText } from "../words.ts";
import { newDraftId } from "./open-draft.ts";
import { listDrafts, removeDraft, type StoredDraft, storeDraft } from "./stored-drafts.ts";

/** The drafts in this browser. One that is deleted can be brought back while the list is open. */
export function DraftList({ opener, onClose }: { opener: Opener; onClose: () => void }): JSX.Element {
  const words = editorText().shell.drafts;
  const [drafts, setDrafts] = useState(listDrafts);
  const [deleted, setDeleted] = useState<readonly StoredDraft[]>([]);
  const [isFull, setFull] = useState(false);
  const refresh = (): void => setDrafts(listDrafts());
  useEffect(() => {
    refresh();
    window.addEventListener("storage", refresh);
    return () => window.removeEventListener("storage", refresh);
  }, [opener.current]);

  const add = (stored: StoredDraft): void => {
    const isStored = storeDraft({ ...stored, isUntouched: false }) !== undefined;
    if (isStored) setDeleted(deleted.filter((each) => each !== stored));
    setFull(!isStored);
    refresh();
  };
  const duplicate = ({ draft, win, lineage: { remixOf } }: StoredDraft): void =>
    add({ id: newDraftId(), savedAtMs: Date.now(), draft, win, lineage: { remixOf }, isUntouched: false });
  const remove = (stored: StoredDraft): void => {
    removeDraft(stored.id);
    setDeleted([...deleted, stored]);
    // One that could not be saved stays on the bench, and may fit now.
    if (stored.id === opener.current?.id) opener.open(lastDraft());
    else opener.current?.bench.note({});
    refresh();
  };
  const choose = (stored: StoredDraft): void => {
    opener.open(stored);
    onClose();
  };

  return (
    <>
      <p class="quiet">{words.about}</p>
      {isFull && (
        <p class="problem" role="alert">
          {words.full}
        </p>
      )}
      <div class="deleted-drafts" role="status">
        {deleted.map((stored) => (
          <button key={stored.id} type="button" class="plain" onClick={() => add(stored)}>
            {words.bringBack(nameOf(stored.draft))}
          </button>
        ))}
      </div>
      <ul class="cards drafts">
        {drafts.map((stored) => (
          <li key={stored.id}>
            <DraftCard stored={stored} isOpen={stored.id === opener.current?.id} onClick={() => choose(stored)} />
            <FrameButton glyph="copy" label={words.duplicate(nameOf(stored.draft))} onClick={() => duplicate(stored)} />
            <FrameButton glyph="bin" label={words.remove(nameOf(stored.draft))} onClick={() => remove(stored)} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface DraftCardProps {
  stored: StoredDraft;
  isOpen: boolean;
  onClick: () => void;
}

function DraftCard({ stored: { draft, savedAtMs, lineage }, isOpen, onClick }: DraftCardProps): JSX.Element {
  return (
    <button type="button" class="level-card" aria-pressed={isOpen} onClick={onClick}>
      <DraftThumbnail draft={draft} />
      <bdi>{nameOf(draft)}</bdi>
      <small>{new Date(savedAtMs).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}</small>
      <small>
        {draft.grid.width}×{draft.grid.height}
        {lineage.versionOf && <span class="good">{editorText().shell.drafts.published}</span>}
      </small>
    </button>
  );
}
