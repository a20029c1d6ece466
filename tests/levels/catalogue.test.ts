import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findLevelId, loadCatalogue, MAX_FOLDER_ENTRIES } from "../../server/src/levels/catalogue.ts";
import { scratchFolder } from "../support/scratch.ts";

const GOOD = "####\n#PDX\n####\n";

function load(...folders) {
  const reports = [];
  const catalogue = loadCatalogue(folders, (line) => reports.push(line));
  return { catalogue, ids: [...catalogue.keys()], reports };
}

test("a level's id is its relative path less the extension, and numbers sort as numbers", () => {
  const files = {
    "10.txt": GOOD,
    "9.cave": GOOD,
    "deep/v1.2 é.txt": GOOD,
    "9.replay": "{}",
    "README.md": "Mine",
    ".DS_Store": "\0",
  };
  expect(load(scratchFolder(files))).toMatchObject({ ids: ["9", "10", "deep/v1.2 é"], reports: [] });
});

test("a bad file is reported with its line and column, and the rest still load", () => {
  const folder = scratchFolder({ "a.txt": GOOD, "b.txt": GOOD.replace("D", "Q"), "c.txt": GOOD });
  const { ids, reports } = load(folder);
  expect(ids).toEqual(["a", "c"]);
  expect(reports).toEqual([expect.stringContaining(`${join(folder, "b.txt")}:2:3: unknown tile "Q"`)]);
});

test("of two files with one id, the second is reported", () => {
  const { ids, reports } = load(scratchFolder({ "a.cave": GOOD, "a.txt": GOOD }));
  expect([ids, reports]).toEqual([["a"], [expect.stringContaining('a.txt: another file has the id "a"')]]);
});

test("a later folder's level takes the place of an earlier one", () => {
  const { catalogue } = load(scratchFolder({ "a.txt": GOOD }), scratchFolder({ "a.txt": `# name=Mine\n${GOOD}` }));
  expect(catalogue.get("a").name).toBe("Mine");
});

test("a folder with too many files is refused before any is read", () => {
  const files = Object.fromEntries(Array.from({ length: MAX_FOLDER_ENTRIES + 1 }, (_, i) => [`${i}.txt`, ""]));
  expect(() => load(scratchFolder(files))).toThrow("too many files: the limit is 10000");
});

test("a broken link is reported, and a looping one is not followed round", () => {
  const folder = scratchFolder({ "a.txt": GOOD });
  symlinkSync(folder, join(folder, "loop"));
  symlinkSync(join(folder, "gone"), join(folder, "broken.txt"));
  expect(load(folder)).toMatchObject({ ids: ["a"], reports: [expect.stringContaining("broken.txt: no such file")] });
});

test("the caves of a set are numbered as in its file, and one that is refused is reported by name and line", () => {
  const { catalogue, ids, reports } = load("tests/fixtures/sets");
  expect(ids).toEqual(["sampler/0", "sampler/2", "sampler/3"]);
  expect(reports).toEqual([expect.stringContaining('sampler.bd:39:3: cave 1 "Too sour": ')]);
  expect(["sampler", "sampler/1", "sampler/3"].map((id) => findLevelId(catalogue, id))).toEqual([
    "sampler/0",
    undefined,
    "sampler/3",
  ]);
});

test("a set with many refused caves names the first few, and counts the rest", () => {
  const { reports } = load(scratchFolder({ "a.bd": `[BDCFF]\n${"[cave]\n[/cave]\n".repeat(9)}` }));
  expect([reports.length, reports.at(-1)]).toEqual([4, expect.stringContaining("9 of 9 caves are refused")]);
});
