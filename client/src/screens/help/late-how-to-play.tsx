import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { caveKit } from "../../games/cave/kit.ts";
import { text } from "../../text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LoadFailure } from "../parts/load-failure.tsx";

/** The dialog opens at once, and its lessons are fetched when it first does. */
export function LateHowToPlay({ onClose }: { onClose: () => void }): JSX.Element {
  const [body, setBody] = useState<JSX.Element>();
  useEffect(() => {
    caveKit.loadHelp().then(
      (Help) => setBody(<Help kit={caveKit} />),
      () => setBody(<LoadFailure />),
    );
  }, []);
  return (
    <Dialog title={text.howTo.title} class="how-to" onClose={onClose}>
      {body ?? <p role="status">{text.loading.busy}</p>}
    </Dialog>
  );
}
