import { expect, test } from "vitest";
import { levelOf, MAP, setOf } from "./bdcff.ts";
import { parse, problem } from "./reading.ts";

test("a file that asks for more drawing than its size allows is refused whole", () => {
  const heavy = [...MAP, "[objects]", "FillRect=0 0 1999 1999 NONE", "[/objects]"];
  expect(setOf([], ...Array(8).fill(heavy))).toMatchObject([
    { errors: [{ message: expect.stringContaining("30 million") }] },
  ]);
});

test("a line of a thousand tags counts as one", () => {
  expect(levelOf(["[Level=1]".repeat(1000)]).text.length).toBeLessThan(10_000);
});

test("a file without a cave, or with too many, is refused whole", () => {
  expect(parse("[BDCFF]", "[game]")[0].errors).toEqual([problem(1, 1, "no [cave]")]);
  expect(parse("[BDCFF]", "[cave]\n".repeat(60_000))).toMatchObject([
    { errors: [problem(50_002, 1, "too many caves")] },
  ]);
});

test("a 2 MB set loads, and so does the largest cave", () => {
  const one = ["[cave]", "Size=40 22", "[map]", "PX", ...Array(21).fill(".r".repeat(20)), "[/map]", "[/cave]"].join(
    "\n",
  );
  const largest = ["[cave]", "Size=256 256", "[objects]", "Point=1 1 INBOX", "[/cave]"];
  const caves = parse("[BDCFF]", ...Array(2400).fill(one), ...largest);
  expect([caves.filter(({ level }) => level).length, caves.at(-1).level.width]).toEqual([2401, 256]);
});
