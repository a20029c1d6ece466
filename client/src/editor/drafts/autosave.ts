import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenDraft } from "./open-draft.ts";
import { keyOfDraft } from "./stored-drafts.ts";

/** Keeps the writing out of the frame that ends a stroke, and makes one of a burst of typing. */
const SAVE_DELAY_MS = 250;

export type Saving = "saved" | "saving" | "failed" | "deleted";

/** Saves the draft soon after each change and before the page goes, and follows other tabs. */
export function useAutosave(open: OpenDraft): Saving {
  const savingNow = (): Saving => {
    if (open.hasFailed) return "failed";
    if (!open.isSaved) return "saving";
    return open.isDeleted ? "deleted" : "saved";
  };
  const [saving, setSaving] = useState(savingNow);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const sync = (): void => {
      clearTimeout(timer);
      timer = undefined;
      open.save(Date.now());
      open.catchUp();
      setSaving(savingNow());
    };
    const stopListening = open.bench.listen(() => {
      timer ??= setTimeout(sync, SAVE_DELAY_MS);
      setSaving(savingNow());
    });
    const warnOfLoss = (event: Event): void => {
      sync();
      if (open.isAtRisk) event.preventDefault();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    window.addEventListener("storage", ({ key }) => key === keyOfDraft(open.id) && sync(), options);
    window.addEventListener("beforeunload", warnOfLoss, options);
    window.addEventListener("pagehide", sync, options);
    // A phone may end a hidden tab without a word, and tells a frozen one nothing of storage.
    document.addEventListener("visibilitychange", sync, options);
    return () => {
      stopListening();
      listening.abort();
      clearTimeout(timer);
      open.save(Date.now());
    };
  }, [open]);
  return saving;
}
