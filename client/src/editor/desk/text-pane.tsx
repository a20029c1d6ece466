import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { looksLikeGrid } from "#shared/core/find-grids.ts";
import { looksLikeBdcff } from "#shared/games/cave/formats/bdcff/bdcff.ts";
import { MAX_SENT_LEVEL_BYTES } from "#shared/net/caves.ts";
import { useChanges } from "../announcer.ts";
import { draftFrom, textOf } from "../draft/draft.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import type { Sought } from "./sought.ts";
import "./desk.css";

/** Laying out a longer text takes more than a frame, so that waits until the painting pauses. */
const QUICK_TEXT_LENGTH = 8000;
const PAUSE_MS = 400;
const MAX_NUMBERED_LINES = 2000;

interface TextPaneProps {
  bench: Workbench;
  sought?: Sought;
  onOtherFormat: (text: string) => void;
}

/** The level's text, which can be edited beside the picture. */
export function TextPane({ bench, sought, onOtherFormat }: TextPaneProps): JSX.Element {
  useChanges(bench);
  const words = editorText().desk;
  const { draft, notes } = bench;
  const field = useRef<HTMLTextAreaElement>(null);
  const numbers = useRef<HTMLOListElement>(null);
  const [shown, setShown] = useState(() => textOf(draft));
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    const isQuick = shown.length < QUICK_TEXT_LENGTH || document.activeElement === field.current;
    const timer = setTimeout(() => setShown(textOf(bench.draft)), isQuick ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useLayoutEffect(() => {
    if (field.current && sought && "line" in sought) selectLine(field.current, sought.line);
  }, [sought]);

  const type = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    const { value } = currentTarget;
    const isTooLong = new TextEncoder().encode(value).length > MAX_SENT_LEVEL_BYTES;
    setRefused(isTooLong);
    if (isTooLong) return void Object.assign(currentTarget, { value: shown });
    setShown(value);
    bench.edit(draftFrom(value, bench.draft.grid), "text");
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!looksLikeBdcff(pasted) && !looksLikeGrid(pasted)) return;
    event.preventDefault();
    onOtherFormat(pasted);
  };
  const toneOf = (line: number): string | undefined => {
    const finding = notes.findings.find((each) => each.line === line);
    return finding && (finding.isError ? "error" : "warning");
  };
  return (
    <div class="text-pane">
      <ol ref={numbers} aria-hidden="true">
        {shown.split("\n", MAX_NUMBERED_LINES).map((_, index) => (
          <li key={index} data-tone={toneOf(index + 1)}>
            {index + 1}
          </li>
        ))}
      </ol>
      <textarea
        ref={field}
        aria-label={words.text}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={shown}
        onFocus={() => setShown(textOf(bench.draft))}
        onInput={type}
        onPaste={paste}
        onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
      />
      <p class="problem" role="alert">
        {isRefused && editorText().shell.obstacles.tooLong}
      </p>
    </div>
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
}
