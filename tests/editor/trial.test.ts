import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { hashState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { judgeProof } from "#shared/games/proof.ts";
import { draftFrom, readDraft, withSetting } from "../../client/src/editor/draft/draft.ts";
import { gridOf } from "../../client/src/editor/draft/grid.ts";
import { proofOf } from "../../client/src/editor/trial/proof.ts";
import { findSolution } from "../../client/src/editor/trial/solution.ts";
import { Take, tracksOf } from "../../client/src/editor/trial/take.ts";
import { TrialSource } from "../../client/src/editor/trial/trial-source.ts";
import { beginTrial } from "../../client/src/editor/trial/trials.ts";
import { Workbench } from "../../client/src/editor/workbench.ts";
import { recorded, shipped } from "../takeover/moments.ts";

const draftOf = (text) => draftFrom(text, gridOf([""]));
const CORRIDOR = "######\n#P.D.X\n######\n";
// biome-ignore format: a picture
const DOORMAN = ["# players=2",
                 "#########",
                 "#P.#2I.DX",
                 "##i######",
                 "#########", ""].join("\n");

function trialOf(text) {
  const bench = new Workbench(draftOf(text));
  beginTrial(bench);
  return Object.assign(bench.notes.trial, { bench });
}

function walk(source, moves) {
  for (const move of moves) source.step(0, source.take.game.moves.get(move).pressed);
}

const columnsOf = ({ take }) => take.tracks.map((_, seat) => take.game.summarise(take.state).players[seat].x);

describe("a test of a draft", () => {
  test("that is won leaves a replay that the server would take", () => {
    const source = trialOf(CORRIDOR);
    walk(source, "rrr");
    expect(source.bench.notes.win).toBeUndefined();
    walk(source, "r");
    expect(judgeProof(source.take.level, source.bench.notes.win)).toMatchObject({ players: 1 });
  });

  test("does not begin while there are errors", () => {
    expect(beginTrial(new Workbench(draftOf("#####\n#P..#\n#####\n")))).toBe(false);
  });

  test("runs by the clock, with a held key, and stands still in a pause", () => {
    let nowMs = 0;
    const source = new TrialSource(
      readDraft(draftOf("########\n#P....DX\n########\n")).level,
      [[]],
      () => {},
      () => nowMs,
    );
    const wait = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        nowMs += TICK_MS + 0.001;
        source.update();
      }
    };
    source.press(0, { held: Button.right, pressed: Button.right });
    wait(12);
    expect([source.tick, columnsOf(source)]).toEqual([13, [4]]);
    source.command(0, { type: "pause" });
    wait(12);
    expect(source.tick).toBe(13);
  });

  test("steps back a step at a time, and forgets what came after", () => {
    const source = trialOf(CORRIDOR);
    walk(source, "rrr");
    source.rewindTo(source.take.earlierStepTick);
    expect(columnsOf(source)).toEqual([3]);
    source.rewindTo(source.take.earlierStepTick);
    walk(source, "..");
    expect(columnsOf(source)).toEqual([2]);
  });

  test("plays the second digger beside the first's recording, and the two together prove it", () => {
    const source = trialOf(DOORMAN);
    walk(source, "r");
    source.sit(1);
    walk(source, "..rrrr");
    expect(columnsOf(source)).toEqual([2, 8]);
    expect(judgeProof(source.take.level, source.bench.notes.win)).toMatchObject({ players: 2 });
  });

  test("shows a seat's own recording until a key takes over", () => {
    const source = trialOf(CORRIDOR);
    walk(source, "rrr");
    source.sit(0);
    walk(source, "..");
    expect([columnsOf(source), source.isPlayingBack]).toEqual([[3], true]);
    walk(source, "l.");
    expect([columnsOf(source), source.isPlayingBack]).toEqual([[2], false]);
  });

  test("keeps the others' recordings for the next test, also after an edit", () => {
    const source = trialOf(DOORMAN);
    const { bench } = source;
    walk(source, "r");
    source.sit(1);
    const lengths = () => beginTrial(bench) && bench.notes.trial.take.tracks.map(({ length }) => length);
    expect(lengths()).toEqual([4, 0]);
    bench.edit(draftOf(DOORMAN.replace(".D", "DD")));
    expect(lengths()).toEqual([4, 0]);
  });
});

test("a long take is wound back to the very state that it had, and ends as its replay does", () => {
  const replay = shipped("maze/01-courtyard");
  const take = new Take(readDraft(draftOf(`${replay.level.text}`)).level, tracksOf(replay));
  const hashes = [];
  while (take.state.tick < replay.result.ticks) {
    hashes.push(hashState(take.state));
    take.advance();
  }
  expect(take.toReplay()).toMatchObject({ inputs: replay.inputs, result: replay.result });
  for (const tick of [hashes.length - 1, 513, 512, 7, 0]) {
    take.rewindTo(tick);
    expect(hashState(take.state)).toBe(hashes[tick]);
  }
});

test("a take that outgrows its keyframes still winds back", () => {
  const take = new Take(readDraft(draftOf("# time=999\n#######\n#PX#E #\n#######\n")).level, [[]]);
  const hashes = Array.from({ length: 5000 }, () => {
    take.advance();
    return hashState(take.state);
  });
  take.rewindTo(1001);
  expect(hashState(take.state)).toBe(hashes[1000]);
});

describe("a win", () => {
  const win = recorded(CORRIDOR, ["rrrr"]);

  test("still proves a draft that is renamed, or changed where it does not matter", () => {
    for (const draft of [withSetting(draftOf(CORRIDOR), "name", "New"), draftOf("######\n#P  DX\n######\n")]) {
      expect(judgeProof(readDraft(draft).level, proofOf(draft, [win]))).toHaveProperty("replay");
    }
  });

  test("does not prove one that it no longer wins, or that needs another team", () => {
    expect(proofOf(draftOf("#######\n#P..D.X\n#######\n"), [win])).toBeUndefined();
    expect(proofOf(withSetting(draftOf(CORRIDOR), "players", "2"), [win])).toBeUndefined();
  });
});

describe("the search for a solution", () => {
  test.each([
    ["a cave", CORRIDOR, 1],
    ["a team's cave", DOORMAN, 2],
    ["a maze", readFileSync("levels/maze/01-courtyard.txt", "utf8"), 1],
  ])("proves %s, and reports as it goes", (_, text, players) => {
    const reports = [];
    const { win } = findSolution(draftOf(text), players, (report) => reports.push(report));
    const { level } = readDraft(draftOf(text));
    expect(judgeProof(level, win)).toMatchObject({ players });
    expect(reports[0]).toMatchObject({ quota: level.quota });
  });

  test("says when it is certain that there is none", () => {
    expect(findSolution(draftOf(DOORMAN.replace("players=2", "players=1-2")), 1)).toEqual({ failure: "exit" });
  });
});
