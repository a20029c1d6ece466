// Which draft the page's address asks for.

import { editorAddress } from "../../address.ts";
import { listDrafts, loadDraft, type StoredDraft } from "../drafts/stored-drafts.ts";
import type { Beginning, Obstacle } from "./beginning.ts";
import { blank } from "./blank.ts";
import { fromLevel } from "./from-server.ts";

export async function draftAtAddress(): Promise<StoredDraft | Beginning | Obstacle> {
  const { draft, from, remix = from, revise } = Object.fromEntries(new URLSearchParams(location.search));
  if (draft) return loadDraft(draft) ?? { obstacle: "noSuchDraft" };
  if (revise) {
    return listDrafts().find(({ lineage }) => lineage.versionOf === revise) ?? fromLevel(revise, { isRevision: true });
  }
  return remix ? fromLevel(remix) : lastDraft();
}

export function lastDraft(): StoredDraft | Beginning {
  return listDrafts().at(0) ?? blank("cave");
}

/** So that a reload, and Back from a room, come to this draft whatever other tabs have done. */
export function keepInAddress(draftId: string): void {
  history.replaceState(history.state, "", `${editorAddress()}?draft=${draftId}`);
}
