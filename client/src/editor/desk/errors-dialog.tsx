import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { lineOf } from "./finding-line.ts";
import { findingsOf } from "./findings.ts";

/** For an author who wants to play or publish a draft that has errors. */
export function ErrorsDialog({ bench, onClose }: { bench: Workbench; onClose: () => void }): JSX.Element {
  const { desk, shell } = editorText();
  const errors = useMemo(() => findingsOf(bench.draft).filter(({ isError }) => isError), []);
  const close = (): void => {
    const [at] = errors.flatMap(({ cells }) => cells);
    if (at !== undefined) bench.note({ pointedAt: { at } });
    onClose();
  };
  return (
    <Dialog title={desk.mendFirst} onClose={close}>
      {errors.map((finding) => (
        <p key={finding.message} class="bad">
          {lineOf(finding)}
        </p>
      ))}
      <button type="button" class="primary" onClick={close}>
        {shell.reports.understood}
      </button>
    </Dialog>
  );
}
