import { useLayoutEffect } from "preact/hooks";
import { isField, openDialog } from "../../input/focus.ts";
import { wasCopiedHere } from "../easel/input/clipboard.ts";
import { letterOf } from "../key-letter.ts";
import { isWholeLevel } from "../opening/from-text.ts";
import type { Workbench } from "../workbench.ts";

interface Shortcuts {
  download(): void;
  showOpening(): void;
  openText(text: string): void;
}

/** The keys that go with Ctrl or Command, and the pasting of a whole level. */
export function useShortcuts(bench: Workbench, { download, showOpening, openText }: Shortcuts): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || bench.notes.trial || openDialog()) return;
      // A field's own undo knows nothing of the picture, so ours stands in for it.
      const actions: Partial<Record<string, () => void>> = {
        z: () => (event.shiftKey ? bench.redo() : bench.undo()),
        y: () => bench.redo(),
        s: download,
        o: showOpening,
      };
      const action = actions[letterOf(event)];
      if (action) event.preventDefault();
      action?.();
    };
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const isForElsewhere =
        isField(event.target) || bench.notes.trial || openDialog()?.matches(":not(.drafts-dialog)");
      if (isForElsewhere || wasCopiedHere(text) || !isWholeLevel(text)) return;
      event.preventDefault();
      event.stopPropagation();
      openText(text);
    };
    const listening = new AbortController();
    window.addEventListener("keydown", onKeyDown, { signal: listening.signal });
    window.addEventListener("paste", onPaste, { signal: listening.signal, capture: true });
    return () => listening.abort();
  });
}
