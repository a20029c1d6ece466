import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../../text.ts";
import { nameOf } from "../frame/draft-name.ts";
import { FrameButton } from "../frame/frame-glyphs.ts";
import { lastDraft } from "../opening/from-address.ts";
import type { Opener } from "../opening/opener.ts";
import { editorText } from "../words.ts";
import { DraftThumbnail } from "./draft-thumbnail.tsx";
import { newDraftId } from "./open-draft.ts";
import { listDrafts, removeDraft, type StoredDraft, storeDraft } from "./stored-drafts.ts";

/** They can be brought back for as long as the page lasts. */
const deleted = new Set<StoredDraft>();

/** The drafts in this browser. One that is deleted keeps its place, so that a second click hits no other. */
export function DraftList({ opener, onClose }: { opener: Opener; onClose: () => void }): JSX.Element {
  const words = editorText().shell.drafts;
  const [drafts, setDrafts] = useState(listDrafts);
  const [isFull, setFull] = useState(false);
  const refresh = (): void => setDrafts(listDrafts());
  useEffect(() => {
    refresh();
    window.addEventListener("storage", refresh);
    return () => window.removeEventListener("storage", refresh);
  }, [opener.current]);

  const add = (stored: StoredDraft): void => {
    const isStored = storeDraft({ ...stored, isUntouched: false }) !== undefined;
    if (isStored) deleted.delete(stored);
    setFull(!isStored);
    refresh();
  };
  const duplicate = ({ draft, win, lineage: { remixOf } }: StoredDraft): void =>
    add({ id: newDraftId(), savedAtMs: Date.now(), draft, win, lineage: { remixOf }, isUntouched: false });
  const remove = (stored: StoredDraft): void => {
    removeDraft(stored.id);
    deleted.add(stored);
    // One that could not be saved stays on the bench, and may fit now.
    if (stored.id === opener.current?.id) opener.open(lastDraft());
    else opener.current?.bench.note({});
    refresh();
  };
  const choose = (stored: StoredDraft): void => {
    opener.open(stored);
    onClose();
  };
  // Another tab may have saved one again, and that is newer.
  const gone = [...deleted].filter(({ id }) => !drafts.some((stored) => stored.id === id));
  const shown = [...drafts, ...gone].sort((a, b) => b.savedAtMs - a.savedAtMs);

  return (
    <>
      <p class="quiet">{words.about}</p>
      {isFull && (
        <p class="problem" role="alert">
          {words.full}
        </p>
      )}
      <ul class="cards drafts">
        {shown.map((stored) =>
          deleted.has(stored) ? (
            <li key={stored.id}>
              <button type="button" class="plain deleted-draft" onClick={() => add(stored)}>
                {words.bringBack(nameOf(stored.draft))}
              </button>
            </li>
          ) : (
            <li key={stored.id}>
              <DraftCard stored={stored} isOpen={stored.id === opener.current?.id} onClick={() => choose(stored)} />
              <FrameButton
                glyph="copy"
                label={words.duplicate(nameOf(stored.draft))}
                onClick={() => duplicate(stored)}
              />
              <FrameButton glyph="bin" label={words.remove(nameOf(stored.draft))} onClick={() => remove(stored)} />
            </li>
          ),
        )}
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
