import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isSameKey } from "#shared/core/settings.ts";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { placeOfCell } from "../../views/geometry.ts";
import { useChanges } from "../announcer.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { fieldsOf } from "./fields.ts";
import { lineOf } from "./finding-line.ts";
import type { Finding } from "./findings.ts";
import type { Sought } from "./sought.ts";
import "./desk.css";

interface ProblemListProps {
  bench: Workbench;
  onSeek: (sought: Sought) => void;
}

/** What `check` finds in the draft. Each leads to where it can be put right. */
export function ProblemList({ bench, onSeek }: ProblemListProps): JSX.Element {
  useChanges(bench);
  const words = editorText().desk;
  const { findings, checked = bench.draft } = bench.notes;
  const visits = useRef(0);
  const seek = ({ cells, setting = "", line }: Finding): void => {
    const field = fieldsOf(checked.game).find(({ key }) => isSameKey(key, setting));
    // Each press goes to the next of its cells.
    if (cells.length > 0) bench.note({ pointedAt: { at: cells[visits.current++ % cells.length] } });
    else if (field) onSeek({ setting: field.key });
    else if (line !== undefined) onSeek({ line });
  };
  const whereIs = ({ cells, line, setting }: Finding): string | false => {
    if (cells.length === 0) return line !== undefined && setting !== undefined && words.onLine(line);
    const { x, y } = placeOfCell(checked.grid, cells[0]);
    return words.atCell(x + 1, y + 1, cells.length - 1);
  };
  if (findings.length === 0) {
    return (
      <p class="no-problems">
        <Glyph name="tick" />
        {words.noProblems}
      </p>
    );
  }
  return (
    <ul class="problem-list">
      {findings.map((finding) => (
        <li key={finding.message}>
          <button type="button" onClick={() => seek(finding)}>
            <small>
              <b data-tone={finding.isError ? "error" : "warning"}>{words[finding.isError ? "error" : "warning"]}</b>{" "}
              {whereIs(finding)}
            </small>
            {lineOf(finding)}
          </button>
        </li>
      ))}
    </ul>
  );
}
