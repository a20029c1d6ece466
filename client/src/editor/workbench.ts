import type { Replay } from "#shared/core/replay.ts";
import { Announcer } from "./announcer.ts";
import type { Finding } from "./desk/findings.ts";
import type { Draft } from "./draft/draft.ts";
import { History } from "./history.ts";
import type { TrialSource } from "./trial/trial-source.ts";

/** The published caves that a draft is tied to, by their ids. */
export interface Lineage {
  /** Someone's cave that it started from, which is credited. */
  readonly remixOf?: string;
  /** The cave that it was last published as. Publishing it again makes the next version. */
  readonly versionOf?: string;
}

/** All that the parts of the editor share, beside the draft. Undo does not touch it. */
export interface Notes {
  readonly lineage: Lineage;
  /** The last round that won this draft, as it was then. `trial/proof.ts` says whether it still does. */
  readonly win?: Replay;
  /** What `check` found in `checked`, which lags a little behind the draft. */
  readonly findings: readonly Finding[];
  readonly checked?: Draft;
  /** A cell that the picture should bring into view. It is a new object each time that is asked. */
  readonly pointedAt?: { readonly at: number };
  /** While the draft is played, the editor's keys and tools rest. */
  readonly trial?: TrialSource;
  /** The author has asked to publish from elsewhere than its button. */
  readonly wantsToPublish?: boolean;
}

/** One open draft. Every part of the editor reads it here, and changes it here. */
export class Workbench extends Announcer {
  private readonly history: History<Draft>;
  notes: Notes;

  constructor(draft: Draft, notes: Partial<Notes> = {}) {
    super();
    this.history = new History(draft);
    this.notes = { lineage: {}, findings: [], ...notes };
  }

  get draft(): Draft {
    return this.history.present;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** One step of undo, such as a finished stroke. Edits in a row with the same `group`, such as typing, make one. */
  edit(draft: Draft, group?: string): void {
    if (draft === this.draft) return;
    this.history.change(draft, group);
    this.tell();
  }

  undo(): void {
    this.history.undo();
    this.tell();
  }

  redo(): void {
    this.history.redo();
    this.tell();
  }

  note(change: Partial<Notes>): void {
    this.notes = { ...this.notes, ...change };
    this.tell();
  }
}
