import { describe, expect, test } from "vitest";
import { MAP, setOf } from "./bdcff.ts";
import { problem } from "./reading.ts";

describe("recordings", () => {
  const demosOf = (...lines) => setOf([], [...MAP, ...lines])[0].demos.map((demo) => demo());

  test("are numbered replays first, and play a diagonal as its sideways part", () => {
    const lines = [
      "[demo]",
      "u2",
      "[/demo]",
      "[replay]",
      "Level=3",
      "RandomSeed=-9",
      "Score=1",
      "Movements=.2 ul3 DR",
      "F d",
      "[/replay]",
    ];
    expect(demosOf(...lines)).toEqual([
      { difficulty: 3, seed: -9, moves: "..lllR.d" },
      { difficulty: 1, seed: 0, moves: "uu" },
    ]);
  });

  test.each([
    ["r2 k", "gives up"],
    ["r-2", "not a move"],
    ["r99999999999", "too long"],
    ["Level=6", "from 1 to 5"],
  ])("one with %s cannot be played, though its cave can", (line, words) => {
    expect(demosOf("[replay]", line, "[/replay]")).toEqual([problem(12, 1, words)]);
  });
});
