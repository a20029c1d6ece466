import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Replay } from "#shared/core/replay.ts";
import type { Finding } from "./desk/findings.ts";
import type { Draft } from "./draft/draft.ts";
import { History } from "./history.ts";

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
  /** The draft is being played, so the editor's keys and tools rest. */
  readonly isTesting: boolean;
}

/** One open draft. Every part of the editor reads it here, and changes it here. */
export class Workbench {
  private readonly history: History<Draft>;
  private readonly listeners = new Set<() => void>();
  notes: Notes;

  constructor(draft: Draft, notes: Partial<Notes> = {}) {
    this.history = new History(draft);
    this.notes = { lineage: {}, findings: [], isTesting: false, ...notes };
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

  /** Gives the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever the bench changes. */
export function useBench(bench: Workbench): void {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => bench.listen(() => refresh()), [bench]);
}
