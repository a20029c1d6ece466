// Our engine and reader against a reference engine's results on real cave sets.

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { writeText } from "#shared/games/cave/formats/write-text.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { casesIn, cavePath, cavesIn, hasClassic, NO_CLASSIC } from "../support/classic.ts";
import { cavemates } from "../support/command.ts";

if (!hasClassic) process.stderr.write(`SKIPPED: the conformance suite: ${NO_CLASSIC}\n`);

/** Millions of ticks, unbundled, on a core that other suites share. */
const LONG_RUN_MS = 300_000;
const STEPS_BETWEEN_HASHES = 16;
const levelOf = ({ file, cave: index, level }) => atDifficulty(cavesIn(file)[index].level, level);

/** Lists the first few cases that differ, rather than stopping at one. No cases at all is a failure. */
function expectAll(cases, actualOf) {
  expect(cases.length).toBeGreaterThan(0);
  const wrong = cases.flatMap((each, index) => {
    const pairs = Object.entries(actualOf(each, index));
    const [field, actual] = pairs.find(([key, value]) => JSON.stringify(value) !== JSON.stringify(each[key])) ?? [];
    return field ? { file: each.file, cave: each.cave, level: each.level, field, actual, expected: each[field] } : [];
  });
  expect({ count: wrong.length, first: wrong.slice(0, 3) }).toEqual({ count: 0, first: [] });
}

describe.skipIf(!hasClassic)("the classic set", () => {
  const [starts, runs, refused] = ["starts", "runs", "refused"].map(casesIn);
  const playable = starts.filter(({ level }) => level === 1);

  test(`${starts.length} starting grids match`, () => {
    expectAll(starts, (start) => {
      const { name, width, height, quota, time } = levelOf(start);
      return {
        name,
        width,
        height,
        quota,
        time,
        hash: cave.summarise(new Match(cave, levelOf(start), [0], start.seed).state).hash,
      };
    });
  });

  test(`${runs.length} games match, at every hash on the way`, { timeout: LONG_RUN_MS }, () => {
    expectAll(runs, (run) => {
      const match = new Match(cave, levelOf(run), [0], run.seed);
      const hashes = [];
      for (let steps = 0; steps < run.moves.length && !match.isOver; ) {
        steps = Math.min(steps + STEPS_BETWEEN_HASHES, run.moves.length);
        playMoves(match, [run.moves], steps);
        hashes.push(cave.summarise(match.state).hash);
      }
      const { score, diamonds, clock, hash } = cave.summarise(match.state);
      return {
        hashes,
        hash,
        outcome: cave.outcome(match.state),
        steps: cave.steps(match.state),
        score,
        diamonds,
        clock,
      };
    });
  });

  test("each recording plays to its result through simulate --batch", () => {
    const recorded = runs.filter(({ source }) => source === "replay");
    const lines = recorded.map(({ file, cave: index, replay }) =>
      JSON.stringify({ file: cavePath(file), cave: index, replay }),
    );
    const answers = cavemates(["simulate", "--batch"], { input: lines.join("\n"), maxBuffer: 2 ** 26 }).jsonLines();
    expectAll(recorded, (_, index) => {
      const { outcome, steps, score, diamonds, clock, hash } = answers[index];
      return { outcome, steps, score, diamonds, clock, hash };
    });
  });

  test(`${refused.length} caves are refused, at the line that shows why`, () => {
    expectAll(refused, ({ file, cave: index, reason }) => {
      const { level, errors } = cavesIn(file)[index];
      expect([file, index, level]).toEqual([file, index, undefined]);
      return reason === "entrance" ? { reason: errors[0].message.match(/entrance/)?.[0] } : { line: errors[0].line };
    });
  });

  test("no cave outside the set loads", () => {
    const loaded = readdirSync(cavePath("")).flatMap((file) =>
      cavesIn(file).flatMap(({ level, index }) => (level ? `${file} ${index}` : [])),
    );
    expect(loaded.sort()).toEqual(playable.map(({ file, cave: index }) => `${file} ${index}`).sort());
  });

  test("the text that a replay keeps is the same cave", () => {
    const essence = (level) => [level, ...level.harder].map(({ set, text, harder, ...rest }) => JSON.stringify(rest));
    expectAll(
      playable.map((start) => ({ ...start, essence: essence(levelOf(start)) })),
      (start) => ({
        essence: essence(cave.parse(levelOf(start).text, "other")[0].level),
      }),
    );
  });

  test("a cave that converts keeps its grid", () => {
    const gridOf = (level, seed) =>
      cave
        .summarise(new Match(cave, { ...level, hatches: true }, [0], seed).state)
        .grid.map((row) => row.trim())
        .filter(Boolean);
    const converted = playable
      .map((start) => ({
        ...start,
        ...writeText(levelOf(start), start.seed),
        grid: gridOf(levelOf(start), start.seed),
      }))
      .filter(({ obstacle }) => !obstacle);
    expect(converted.length).toBeGreaterThan(playable.length / 2);
    expectAll(converted, ({ text }) => ({ grid: gridOf(cave.parse(text, "other")[0].level, 0) }));
  });
});
