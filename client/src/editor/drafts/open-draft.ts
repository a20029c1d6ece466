import type { Replay } from "#shared/core/replay.ts";
import { makeToken } from "../../token.ts";
import { type Draft, textOf } from "../draft/draft.ts";
import type { Beginning } from "../opening/beginning.ts";
import { type Lineage, Workbench } from "../workbench.ts";
import { listDrafts, loadDraft, rawDraft, removeDraft, type StoredDraft, storeDraft } from "./stored-drafts.ts";

const ID_LENGTH = 12;

interface Work {
  readonly draft: Draft;
  readonly lineage: Lineage;
  readonly win?: Replay;
}

/** A bench, and the stored draft that is kept in step with it, whichever of them changes. */
export class OpenDraft {
  readonly id: string;
  readonly bench: Workbench;
  /** The last try at saving came to nothing. */
  hasFailed = false;
  private isUntouched: boolean;
  /** What storage held when this tab last read or wrote it. */
  private raw: string | undefined;
  private saved: Work | undefined;

  constructor({ id, draft, lineage, win, isUntouched }: Omit<StoredDraft, "savedAtMs">) {
    this.id = id;
    this.bench = new Workbench(draft, { lineage, win });
    this.isUntouched = isUntouched;
    this.raw = rawDraft(id);
    this.saved = this.work;
  }

  static begin({ draft, lineage = {}, win, isUntouched }: Beginning, nowMs: number): OpenDraft {
    for (const stored of listDrafts()) if (stored.isUntouched) removeDraft(stored.id);
    const open = new OpenDraft({ id: newDraftId(), draft, lineage, win, isUntouched });
    open.write(nowMs);
    return open;
  }

  get isSaved(): boolean {
    const { saved, work } = this;
    return saved?.draft === work.draft && saved.lineage === work.lineage && saved.win === work.win;
  }

  /** Another tab has taken it out of storage. Its next edit puts it back. */
  get isDeleted(): boolean {
    return this.raw !== undefined && rawDraft(this.id) === undefined;
  }

  /** Storage cannot have the author's work, so it goes with this page. */
  get isAtRisk(): boolean {
    return this.hasFailed && !this.isUntouched;
  }

  /** If another tab got in first, what it wrote becomes a draft of its own. */
  save(nowMs: number): void {
    if (this.isSaved && !this.hasFailed) return;
    const rival = rawDraft(this.id) === this.raw ? undefined : loadDraft(this.id);
    if (rival && textOf(rival.draft) !== textOf(this.bench.draft)) {
      // Only a win or a link is new here, as after a test, and that can join the other tab's work.
      const isMapUnchanged = this.saved?.draft === this.bench.draft && !this.hasFailed;
      const { lineage, win } = this.work;
      const kept = storeDraft(isMapUnchanged ? { ...rival, lineage, win } : { ...rival, id: newDraftId() });
      this.hasFailed = kept === undefined;
      if (isMapUnchanged) this.saved = this.work;
      if (isMapUnchanged || this.hasFailed) return;
    }
    this.isUntouched &&= this.isSaved;
    this.write(nowMs);
  }

  /** Takes up what another tab has saved, as a step that can be undone. */
  catchUp(): void {
    const raw = rawDraft(this.id);
    if (raw === this.raw || !this.isSaved || this.hasFailed || this.bench.notes.trial) return;
    const stored = loadDraft(this.id, raw);
    if (!stored) return;
    const { lineage, win, isUntouched } = stored;
    const draft = textOf(stored.draft) === textOf(this.bench.draft) ? this.bench.draft : stored.draft;
    [this.raw, this.saved, this.isUntouched] = [raw, { draft, lineage, win }, isUntouched];
    this.bench.note({ lineage, win });
    this.bench.edit(draft);
  }

  private get work(): Work {
    const { draft, notes } = this.bench;
    return { draft, lineage: notes.lineage, win: notes.win };
  }

  private write(savedAtMs: number): void {
    const { id, isUntouched, work } = this;
    const raw = storeDraft({ id, savedAtMs, isUntouched, ...work });
    this.hasFailed = raw === undefined;
    this.raw = raw ?? this.raw;
    this.saved = work;
  }
}

export function newDraftId(): string {
  return makeToken().slice(0, ID_LENGTH);
}
