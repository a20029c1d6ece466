import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo, playAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { noteWayBack } from "../../screens/room/way-back.tsx";
import { textOf } from "../draft/draft.ts";
import { refusalLine, UPLOAD_PATIENCE_MS } from "../publish/uploading.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";

/** Asks for a room on the draft, and goes there. It is seen only while that takes, or if it fails. */
export function FriendsDialog({ bench, onClose }: { bench: Workbench; onClose: () => void }): JSX.Element {
  const words = editorText().trial.friends;
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const request = new AbortController();
    api<{ code: string }>("drafts", { level: textOf(bench.draft) }, { request, timeoutMs: UPLOAD_PATIENCE_MS }).then(
      ({ code }) => {
        noteWayBack(code);
        goTo(playAddress(code));
      },
      (error) => setProblem(refusalLine(error)),
    );
    return () => request.abort();
  }, []);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p role="status" class={problem && "bad"}>
        {problem ?? words.opening}
      </p>
    </Dialog>
  );
}
