import { useLayoutEffect, useState } from "preact/hooks";
import { Announcer, useChanges } from "../announcer.ts";
import { OpenDraft } from "../drafts/open-draft.ts";
import type { StoredDraft } from "../drafts/stored-drafts.ts";
import { editorText } from "../words.ts";
import type { Beginning, Obstacle } from "./beginning.ts";
import { draftAtAddress, keepInAddress, lastDraft } from "./from-address.ts";
import type { Offer } from "./from-text.ts";

/** Whatever an author may try to open. */
export type Opening = StoredDraft | Beginning | Obstacle | readonly Offer[];

/** What the author must read or choose before going on. */
export type Report = Obstacle | { readonly offers: readonly Offer[] } | { readonly losses: readonly string[] };

/** The one way by which a draft comes on to the bench. The one before stays among the drafts. */
export class Opener extends Announcer {
  /** Missing only until the first is there. */
  current: OpenDraft | undefined;
  report: Report | undefined;
  private awaited: Promise<Opening> | undefined;

  /** Something is being fetched or made. */
  get isBusy(): boolean {
    return this.awaited !== undefined;
  }

  /** Of several that are under way, the last counts. */
  readonly open = (opening: Opening | Promise<Opening>): void => {
    this.awaited = opening instanceof Promise ? opening : undefined;
    if (opening instanceof Promise) void opening.then((arrived) => this.awaited === opening && this.open(arrived));
    else this.take(opening);
    this.tell();
  };

  readonly dismiss = (): void => {
    this.report = undefined;
    this.tell();
  };

  /** What is under way comes to nothing. */
  stop(): void {
    this.awaited = undefined;
  }

  private take(opening: Opening): void {
    if ("draft" in opening) this.change(opening);
    else if ("length" in opening && opening.length === 1) this.take(opening[0].open(1));
    else {
      if (!this.current) this.change(lastDraft());
      this.report = "obstacle" in opening ? opening : { offers: opening };
    }
  }

  private change(next: StoredDraft | Beginning): void {
    if ("id" in next && next.id === this.current?.id) return;
    this.current?.save(Date.now());
    if (this.current?.isAtRisk && !confirm(editorText().shell.leaveUnsaved)) return;
    this.current = "id" in next ? new OpenDraft(next) : OpenDraft.begin(next, Date.now());
    this.report = "losses" in next && next.losses?.length ? { losses: next.losses } : undefined;
    keepInAddress(this.current.id);
  }
}

/** It starts with the draft that the page's address asks for. */
export function useOpener(): Opener {
  const [opener] = useState(() => new Opener());
  useChanges(opener);
  useLayoutEffect(() => {
    opener.open(draftAtAddress());
    return () => opener.stop();
  }, []);
  return opener;
}
