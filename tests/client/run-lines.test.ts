import { expect, test } from "vitest";
import { formatRunTime, NO_RUN } from "#shared/net/runs.ts";
import { records } from "#shared/text/en/records.ts";
import { runLines } from "../../client/src/screens/records/run-lines.ts";

test.each([
  [{ status: "saving", unranked: "hidden" }, "Saving…", undefined],
  [{ status: "unsaved" }, "This run was not saved", records.note.aboutUnsaved],
  [{ status: "tooLong" }, "This run was not saved", "It was too long for a replay."],
  [{}, "Saved", undefined],
  [{ unranked: "hidden" }, "Saved", "Not ranked: the room was hidden."],
  [{ timeRank: 1, scoreRank: 1 }, "Saved", "Best time and score for a team of 2!"],
  [{ timeRank: 1, scoreRank: 0 }, "Saved", "Best time for a team of 2!"],
  [{ timeRank: 4, scoreRank: 1, players: 1 }, "Saved", "Best score for one player!"],
  [{ timeRank: 3, scoreRank: 3 }, "Saved", "No. 3 in time for a team of 2"],
  [{ timeRank: 0, scoreRank: 7 }, "Saved", "No. 7 in score for a team of 2"],
])("of %j the result says %s: %s", (notice, title, detail) => {
  const lines = runLines({ ...NO_RUN, status: "saved", players: 2, ...notice }, records);
  expect([lines.title, lines.detail]).toEqual([title, detail]);
});

test("a run's time is shown to a hundredth of a second", () => {
  expect([1, 299, 1799, 1800, 18_001].map(formatRunTime)).toEqual([
    "0:00.03",
    "0:09.97",
    "0:59.97",
    "1:00.00",
    "10:00.03",
  ]);
});
