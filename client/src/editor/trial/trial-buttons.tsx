import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isField, openDialog } from "../../input/focus.ts";
import { isFreeKey } from "../../input/hotkey.ts";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { HotkeyHint } from "../../screens/parts/hotkey-hint.tsx";
import { ErrorsDialog } from "../desk/errors-dialog.tsx";
import { readDraft } from "../draft/draft.ts";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { FriendsDialog } from "./friends-dialog.tsx";
import { SolveDialog } from "./solve-dialog.tsx";
import { beginTrial } from "./trials.ts";

const TEST_KEY = "KeyT";

/** The ways to try the draft out. */
export function TrialButtons({ bench }: { bench: Workbench }): JSX.Element {
  const words = editorText().trial;
  const [dialog, setDialog] = useState<"errors" | "solve" | "friends">();
  const close = (): void => setDialog(undefined);
  const open = (wanted: "solve" | "friends"): void => setDialog(readDraft(bench.draft).level ? wanted : "errors");
  const test = (): void => void (beginTrial(bench) || setDialog("errors"));
  useLayoutEffect(() => {
    const onKeyDown = ({ code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (code !== TEST_KEY || repeat || ctrlKey || metaKey || altKey || isField(target) || openDialog()) return;
      if (!bench.notes.trial) test();
      // Whoever digs with this key comes back with Escape.
      else if (isFreeKey(code)) bench.note({ trial: undefined });
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [bench]);
  return (
    <>
      <button type="button" class="primary" title={words.test} onClick={test}>
        <Glyph name="play" />
        <span class="wide-only">{words.test}</span>
        <HotkeyHint code={TEST_KEY} />
      </button>
      {(["solve", "friends"] as const).map((way) => (
        <button key={way} type="button" title={words[way].title} onClick={() => open(way)}>
          <FrameGlyph name={way} />
          <span class="widest-only">{words[way].title}</span>
        </button>
      ))}
      {dialog === "errors" && <ErrorsDialog bench={bench} onClose={close} />}
      {dialog === "solve" && <SolveDialog bench={bench} onClose={close} />}
      {dialog === "friends" && <FriendsDialog bench={bench} onClose={close} />}
    </>
  );
}
