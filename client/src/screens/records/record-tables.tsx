import type { JSX } from "preact";
import type { Level } from "#shared/core/level.ts";
import { formatRunTime, type RankedRun, type RecordKind, type RunListing, recordKindsOf } from "#shared/net/runs.ts";
import { lateText } from "../../late-text.ts";
import { formatNumber, text } from "../../text.ts";
import { CrewNames, ReplayLink, RunMarks } from "./run-parts.tsx";
import "./record-tables.css";

interface RecordTablesProps {
  runs: readonly RankedRun[];
  level: Level;
  by: RecordKind;
  ownRuns: readonly RunListing[];
}

/** One for each size of team. */
export function RecordTables({ runs, level, by, ownRuns }: RecordTablesProps): JSX.Element {
  const words = lateText().records.table;
  const kinds = recordKindsOf(level);
  const rowOf = (run: RankedRun): JSX.Element => {
    const isOwn = ownRuns.some(({ replay }) => replay === run.replay);
    return (
      <tr key={run.replay} data-own={isOwn}>
        <td>
          <span class="rank" data-rank={run.rank}>
            {run.rank}
          </span>
        </td>
        <th scope="row">
          <CrewNames run={run} />
          <RunMarks run={run} isOwn={isOwn} />
        </th>
        {kinds.map((kind) => (
          <td key={kind} class="figure" data-ranks={kind === by}>
            {kind === "time" ? formatRunTime(run.ticks) : formatNumber(run.score)}
          </td>
        ))}
        <td>
          <ReplayLink run={run} />
        </td>
      </tr>
    );
  };
  return (
    <>
      {[...new Set(runs.map(({ players }) => players))].map((size) => (
        <table key={size} class="record-table">
          <caption>{words.size(size)}</caption>
          <thead class="label">
            <tr>
              <th scope="col">{words.rank}</th>
              <th scope="col">{text.crew.title}</th>
              {kinds.map((kind) => (
                <th key={kind} scope="col" class="figure" data-ranks={kind === by}>
                  {words.kinds[kind]}
                </th>
              ))}
              <th scope="col">{words.replay}</th>
            </tr>
          </thead>
          <tbody>{runs.filter(({ players }) => players === size).map(rowOf)}</tbody>
        </table>
      ))}
    </>
  );
}
