import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ANY_TEAM } from "#shared/core/level.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { formatTicks } from "../../text.ts";
import { BackRoom } from "../back-room/back-room.ts";
import { readDraft } from "../draft/draft.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { SEARCH_SECONDS, type SearchReport, type SearchResult } from "./search-terms.ts";
import { beginTrial } from "./trials.ts";

/** The search begins as it opens, and ends as it closes. */
export function SolveDialog({ bench, onClose }: { bench: Workbench; onClose: () => void }): JSX.Element {
  const words = editorText().trial.solve;
  const { draft } = bench;
  const { min, max } = useMemo(() => readDraft(draft).level?.players ?? ANY_TEAM, [draft]);
  const [players, setPlayers] = useState(min);
  const [report, setReport] = useState<SearchReport>();
  const [result, setResult] = useState<SearchResult | { failure: "noWorker" }>();
  useEffect(() => {
    const backRoom = new BackRoom();
    setReport(undefined);
    setResult(undefined);
    backRoom.do("solve", [draft, players], setReport).then(
      (found) => {
        if ("win" in found) bench.note({ win: found.win });
        setResult(found);
      },
      () => setResult({ failure: "noWorker" }),
    );
    return () => backRoom.stop();
  }, [draft, players]);

  const win = result && "win" in result ? result.win : undefined;
  const watch = (): void => {
    beginTrial(bench, win);
    onClose();
  };
  return (
    <Dialog title={words.title} class="solve-dialog" onClose={onClose}>
      {max > min && (
        <label class="setting">
          {words.players}
          <select value={players} onChange={({ currentTarget }) => setPlayers(Number(currentTarget.value))}>
            {Array.from({ length: max - min + 1 }, (_, index) => (
              <option key={index} value={min + index}>
                {min + index}
              </option>
            ))}
          </select>
        </label>
      )}
      <p role="status" class={win ? "good" : result && "bad"}>
        {!result
          ? words.searching
          : "win" in result
            ? words.found(formatTicks(result.win.result.ticks))
            : words.failures[result.failure]}
      </p>
      {!result && (
        <label class="quiet">
          <progress value={report?.seconds ?? 0} max={SEARCH_SECONDS} />
          {words.best[draft.game](report?.diamonds ?? 0, report?.quota ?? 0)}
          {words.spent(Math.floor(report?.seconds ?? 0), SEARCH_SECONDS)}
        </label>
      )}
      <div class="actions">
        {win && (
          <button type="button" class="primary" onClick={watch}>
            <Glyph name="play" />
            {words.watch}
          </button>
        )}
        <button type="button" onClick={onClose}>
          {result ? editorText().shell.reports.understood : words.cancel}
        </button>
      </div>
    </Dialog>
  );
}
