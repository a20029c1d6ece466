import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toOneLine } from "#shared/core/plain-text.ts";
import { draftFrom, readDraft, settingOf, textOf, withGrid, withSetting } from "../../client/src/editor/draft/draft.ts";
import { gridOf, rowsOf } from "../../client/src/editor/draft/grid.ts";
import { History, MAX_UNDO_STEPS } from "../../client/src/editor/history.ts";

const MAP = "#####\n#PDX#\n#####\n";
const LAST = gridOf(["...", "...", "..."]);
const draftOf = (text) => draftFrom(text, LAST);
const drawnOn = (draft) => textOf(withGrid(draft, draft.grid));

describe("drawing on a draft", () => {
  test("keeps its titles, comments and blank lines", () => {
    const text = `My first cave\n\n# time=30 // plenty\n\n${MAP}\n// go right\n# lives=1\n`;
    expect(drawnOn(draftOf(text))).toBe(text);
  });

  test("moves a setting from between the rows to above them", () => {
    expect(drawnOn(draftOf("#####\n# time=30\n#PDX#\n#####\n"))).toBe(`# time=30\n${MAP}`);
  });
});

describe("text that is being typed is kept as it is", () => {
  test.each([
    ["a short row", "#####\n#PX#\n#####\n", ["#####", "#PX# ", "#####"]],
    ["an unknown tile", "#####\n#PéX#\n#####", ["#####", "#PéX#", "#####"]],
    ["too few rows, so the picture stays", "#####\n", rowsOf(LAST)],
    ["nothing", "", rowsOf(LAST)],
  ])("%s", (_, text, rows) => {
    expect([textOf(draftOf(text)), rowsOf(draftOf(text).grid)]).toEqual([text, rows]);
  });
});

describe("changing a setting", () => {
  test.each([
    ["in place", "# time=30 lives=1\n", "time", "45", "# time=45 lives=1\n"],
    ["under another spelling", "# Required = 3, enemySpeed=2\n", "diamonds", "1", "# diamonds=1 enemySpeed=2\n"],
    ["that is set twice leaves one", "# time=30\n# time=40\n", "time", "45", "# time=45\n"],
    ["to nothing takes it out", "# time=30 lives=1\n", "time", "", "# lives=1\n"],
    ["to nothing takes out a line that it had alone", "Title\n# time=30\n", "time", "", "Title\n"],
    ["that is new joins the others", "# time=30\nTitle\n", "lives", "1", "# time=30 lives=1\nTitle\n"],
    ["that is the first has a line made", "", "name", "A b", '# name="A b"\n'],
    ["on a line with no # gives it one", "name = A\n", "name", "[1,2][1,2]", '# name="[1,2][1,2]"\n'],
    ["leaves a look-alike in quotes alone", '# hint="time=9"\n', "time", "45", '# hint="time=9" time=45\n'],
  ])("%s", (_, before, key, value, after) => {
    expect(textOf(withSetting(draftOf(before + MAP), key, value))).toBe(after + MAP);
  });

  test("below the map leaves it there", () => {
    expect(textOf(withSetting(draftOf(`${MAP}# time=30\n`), "time", "45"))).toBe(`${MAP}# time=45\n`);
  });

  test("whatever is typed as a name, `check` reads it back, and the rest is as it was", () => {
    const scrap = fc.constantFrom(..."ab 1=#,;'\"“\\<💎洞\n\r\t", "time=5", "//", "[1,2]", "[cave]", "[map]");
    const heads = ["", "# name=Old time=30 # note\n", "time = 30 // note\n", "# author=Some One, time=30\n"];
    const property = fc.property(fc.array(scrap, { maxLength: 8 }), fc.constantFrom(...heads), (scraps, head) => {
      const [name, before] = [scraps.join(""), draftOf(head + MAP)];
      const draft = withSetting(before, "name", name);
      const { level } = readDraft(draft);
      const uncurled = (text) => toOneLine(text).replaceAll("’", "'");
      expect(uncurled(level.name)).toBe(uncurled(name) || "Untitled");
      expect([level.time, level.author]).toEqual([head ? 30 : 60, settingOf(before, "author") ?? ""]);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("history", () => {
  const undone = (history) => {
    const values = [history.present];
    for (; history.canUndo; values.push(history.present)) history.undo();
    return values;
  };

  test("changes in a row in one group are one step, until an undo comes between", () => {
    const history = new History("");
    for (const [value, group] of [["a", "name"], ["ab", "name"], ["c"], ["d"], ["e", "name"]])
      history.change(value, group);
    history.undo();
    history.redo();
    history.change("ef", "name");
    expect(undone(history)).toEqual(["ef", "e", "d", "c", "ab", ""]);
  });

  test("a change after an undo leaves nothing to redo", () => {
    const history = new History(0);
    history.change(1);
    history.undo();
    expect(history.canRedo).toBe(true);
    history.change(2);
    expect([history.canRedo, undone(history)]).toEqual([false, [2, 0]]);
  });

  test("the oldest steps go", () => {
    const history = new History(0);
    for (let value = 1; value <= MAX_UNDO_STEPS + 5; value++) history.change(value);
    expect(undone(history).at(-1)).toBe(5);
  });
});
