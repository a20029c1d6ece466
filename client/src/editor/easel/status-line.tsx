import type { JSX } from "preact";
import { useChanges } from "../announcer.ts";
import { lineOf } from "../desk/finding-line.ts";
import { cellAt, tileAt } from "../draft/grid.ts";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import { describeTile } from "./kinds.ts";
import type { Hand } from "./tools/hand.ts";

/** Under the picture: what the tool offers, and what is at the cursor. */
export function StatusLine({ hand }: { hand: Hand }): JSX.Element {
  useChanges(hand);
  useChanges(hand.bench);
  const words = editorText().easel;
  const { grid, cursor, bench, choices, linkNews, linkFrom } = hand;
  const at = cursor && cellAt(grid, cursor);
  const { findings } = bench.notes;
  const finding =
    findings.find(({ cells }) => at !== undefined && cells.includes(at)) ?? findings.find(({ isError }) => isError);
  const linking = linkFrom === undefined ? linkNews : "otherHalf";
  return (
    <div class="status-line">
      <ToolOptions hand={hand} />
      <p class="advice" role="status" data-tone={finding && !linking && (finding.isError ? "error" : "warning")}>
        {linking ? words.linking[linking] : finding ? lineOf(finding) : words.tools[choices.tool][1]}
      </p>
      <p class="cursor-place" aria-live="polite">
        {cursor && at !== undefined
          ? words.cursor(cursor.x + 1, cursor.y + 1, describeTile(bench.draft.game, tileAt(grid, at), words).name)
          : `${grid.width}×${grid.height}`}
      </p>
    </div>
  );
}

function ToolOptions({ hand }: { hand: Hand }): JSX.Element | null {
  const words = editorText().easel;
  const { selection } = hand;
  const { tool, isFilled, scatterPercent } = hand.choices;
  if (selection) {
    return (
      <div class="tool-options">
        <button type="button" onClick={() => hand.select(selection.duplicated())}>
          <FrameGlyph name="copy" />
          {words.copy}
        </button>
        <button type="button" onClick={() => hand.clearSelection()}>
          <FrameGlyph name="bin" />
          {words.clear}
        </button>
      </div>
    );
  }
  if (tool === "rectangle") {
    return (
      <div class="tool-options">
        <button type="button" aria-pressed={isFilled} onClick={() => hand.choose({ isFilled: !isFilled })}>
          {words.filled}
        </button>
      </div>
    );
  }
  if (tool !== "scatter") return null;
  return (
    <label class="tool-options">
      {words.density(scatterPercent)}
      <input
        type="range"
        min={2}
        max={90}
        step={2}
        value={scatterPercent}
        onInput={({ currentTarget }) => hand.choose({ scatterPercent: Number(currentTarget.value) })}
      />
    </label>
  );
}
