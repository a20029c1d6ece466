import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ErrorsDialog } from "../desk/errors-dialog.tsx";
import { readDraft } from "../draft/draft.ts";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { SolveDialog } from "../trial/solve-dialog.tsx";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { PublishDialog } from "./publish-dialog.tsx";

/** Opens the steps that publish the draft. */
export function PublishButton({ bench }: { bench: Workbench }): JSX.Element {
  const { title } = editorText().publish;
  const [dialog, setDialog] = useState<"errors" | "publish" | "solve">();
  const close = (): void => setDialog(undefined);
  const open = (): void => setDialog(readDraft(bench.draft).level ? "publish" : "errors");
  useLayoutEffect(() => {
    if (!bench.notes.wantsToPublish) return;
    bench.note({ wantsToPublish: false });
    // The editor is hidden until it has heard that the test is over.
    setTimeout(open);
  });
  return (
    <>
      <button type="button" title={title} onClick={open}>
        <FrameGlyph name="publish" />
        <span class="wide-only">{title}</span>
      </button>
      {dialog === "errors" && <ErrorsDialog bench={bench} onClose={close} />}
      {dialog === "publish" && <PublishDialog bench={bench} onSolve={() => setDialog("solve")} onClose={close} />}
      {dialog === "solve" && (
        <SolveDialog bench={bench} onClose={() => setDialog(bench.notes.trial ? undefined : "publish")} />
      )}
    </>
  );
}
