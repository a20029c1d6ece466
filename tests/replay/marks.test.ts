import { expect, test } from "vitest";
import { MARK_PLACES } from "../../client/src/screens/replay/marks.ts";
import { Showing } from "../../client/src/screens/replay/showing.ts";
import { GOLDEN } from "./checkpoints.ts";
import { openFile } from "./opening.ts";

function scouted(changes) {
  const showing = new Showing(openFile(`${GOLDEN}/maze-team.replay`, changes), undefined);
  showing.source.playback.work(() => true);
  return showing;
}

test("the bar is marked with who came and went, a taking over, and the game's highlights", () => {
  const { marks } = scouted({ takenOverAt: 10 });
  const lines = marks.all.map((mark) => `${mark.tick} ${marks.labelOf(mark).replace(/[\u2068\u2069]/g, "")}`);
  expect(lines).toEqual(
    expect.arrayContaining([
      "10 Taken over from here",
      "42 Player 2 is away",
      "91 Player 2 is back",
      "121 Player 1 left",
      "171 Player 3 joined",
    ]),
  );
  expect(lines.at(-1)).toMatch(/The team wins!$/);
});

test("however much happens, there are no more marks than places", () => {
  const inputs = Array.from({ length: 600 }, (_, tick) => [tick, 0, tick % 2 ? 131072 : 65536]);
  const { length } = scouted({ inputs }).marks.all;
  expect(length).toBeGreaterThan(MARK_PLACES / 2);
  expect(length).toBeLessThanOrEqual(MARK_PLACES);
});

test.each([
  ["paused", true, 0],
  ["playing", false, 30],
])("while %s, jumps go from event to event and back", (_, isPaused, runUp) => {
  const { source, marks, remote } = scouted();
  source.isPaused = isPaused;
  const [first, second] = marks.all.map(({ tick }) => tick - runUp);
  const ticks = ["nextEvent", "nextEvent", "lastEvent", "lastEvent"].map((action) => {
    remote[action]();
    return source.wantedTick;
  });
  expect(ticks).toEqual([first, second, first, 0]);
});

test("a replay that does not reach its recorded result says how it differs", () => {
  const { opened, mismatch } = scouted();
  expect(mismatch).toBeUndefined();
  expect(scouted({ result: { ...opened.replay.result, score: 1 } }).mismatch).toMatch(
    /its score is \d+, not the recorded 1/,
  );
});
