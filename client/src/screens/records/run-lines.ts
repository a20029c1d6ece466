import type { RunNotice } from "#shared/net/runs.ts";
import type { LateText } from "#shared/text/late.ts";

type Words = LateText["records"];

export interface RunLines {
  readonly title: string;
  readonly detail?: string;
  readonly tone?: "good" | "bad";
}

/** Nothing for a round that no server was asked to keep. */
export function runLines(run: RunNotice, words: Words): RunLines | undefined {
  const { note } = words;
  switch (run.status) {
    case "none":
      return undefined;
    case "saving":
      return { title: note.saving };
    case "unsaved":
      return { title: note.unsaved, detail: note.aboutUnsaved, tone: "bad" };
    case "tooLong":
      return { title: note.unsaved, detail: note.tooLong, tone: "bad" };
    case "saved":
      return { title: note.saved, ...(run.unranked ? { detail: words.unranked[run.unranked] } : placeOf(run, words)) };
  }
}

/** The better of its two places. */
function placeOf({ timeRank, scoreRank, players }: RunNotice, { note }: Words): Omit<RunLines, "title"> {
  const isTime = timeRank > 0 && (scoreRank === 0 || timeRank <= scoreRank);
  const [kind, rank] = isTime ? (["time", timeRank] as const) : (["score", scoreRank] as const);
  if (rank === 0) return {};
  if (rank > 1) return { detail: note.place[kind](rank, players) };
  return { detail: note.best[timeRank === scoreRank ? "both" : kind](players), tone: "good" };
}
