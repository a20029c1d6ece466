import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { parseReplay } from "#shared/core/replay-file.ts";
import { draftFrom, settingOf, textOf, withGrid, withSetting } from "../../client/src/editor/draft/draft.ts";
import { gridOf } from "../../client/src/editor/draft/grid.ts";
import { OpenDraft } from "../../client/src/editor/drafts/open-draft.ts";
import { listDrafts, loadDraft, removeDraft } from "../../client/src/editor/drafts/stored-drafts.ts";
import { blank } from "../../client/src/editor/opening/blank.ts";

const { replay: WIN } = parseReplay(readFileSync("levels/maze/01-courtyard.replay", "utf8"));
let roomLeft;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (value.length > roomLeft) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  roomLeft = Infinity;
  vi.stubGlobal("localStorage", new Storage());
});

const begin = () => OpenDraft.begin(blank("cave"), 1);
const inAnotherTab = (open) => new OpenDraft(loadDraft(open.id));
const rename = ({ bench }, name) => bench.edit(withSetting(bench.draft, "name", name));
const nameOn = ({ bench }) => settingOf(bench.draft, "name");
const storedNames = () => listDrafts().map(({ draft }) => settingOf(draft, "name"));

test("a draft of format 1 opens whole", () => {
  const stored = readFileSync("tests/fixtures/drafts/1.json", "utf8");
  localStorage.setItem("cavemates.draft.abc", stored);
  const [{ id, draft, lineage, win }] = listDrafts();
  expect([id, textOf(draft), lineage, win.result.outcome]).toEqual([
    "abc",
    '# name="Pocket"\n#####\n#PDX#\n#####\n// go right\n',
    { remixOf: "bcdfghjkmn", versionOf: "2345678923" },
    "won",
  ]);
});

test.each([
  ["half-typed text", draftFrom("#####\n#P💎\n#####", gridOf(["."]))],
  ["a map that is all blank", withGrid(blank("maze").draft, gridOf(["   ", "   ", "   "]))],
])("%s comes back as it was, with its win and its credit", (_, draft) => {
  const open = begin();
  open.bench.edit(draft);
  open.bench.note({ win: WIN, lineage: { remixOf: "bcdfghjkmn" } });
  open.save(2);
  expect(loadDraft(open.id)).toMatchObject({ draft, win: WIN, lineage: { remixOf: "bcdfghjkmn" }, savedAtMs: 2 });
});

test("a draft that was never touched makes way for the next, and no other does", () => {
  const edited = begin();
  rename(edited, "Mine");
  edited.save(2);
  begin();
  begin();
  expect(storedNames()).toEqual(["Mine", undefined]);
});

test("what is damaged, or from a later release, is passed over and left alone", () => {
  const others = { "cavemates.draft.a": "{", "cavemates.draft.b": '{"format":2,"isUntouched":true}' };
  Object.assign(localStorage, others);
  begin();
  expect(listDrafts()).toHaveLength(1);
  expect(localStorage).toMatchObject(others);
});

describe("in two tabs", () => {
  test("one takes up the other's edit, writes nothing back, and can undo it", () => {
    const first = begin();
    const second = inAnotherTab(first);
    rename(first, "One");
    first.save(2);
    second.catchUp();
    second.save(3);
    expect([nameOn(second), loadDraft(first.id).savedAtMs]).toEqual(["One", 2]);
    second.bench.undo();
    expect(nameOn(second)).toBeUndefined();
  });

  test("edits that cross are both kept", () => {
    const first = begin();
    const second = inAnotherTab(first);
    rename(first, "One");
    rename(second, "Two");
    first.save(2);
    second.catchUp();
    second.save(3);
    expect(storedNames()).toEqual(["Two", "One"]);
  });

  test("a draft does not change while it is being tested", () => {
    const first = begin();
    const second = inAnotherTab(first);
    second.bench.note({ trial: {} });
    rename(first, "One");
    first.save(2);
    second.catchUp();
    expect(nameOn(second)).toBeUndefined();
  });

  test("a win in one joins what the other has drawn meanwhile", () => {
    const first = begin();
    const second = inAnotherTab(first);
    rename(first, "One");
    first.save(2);
    second.bench.note({ win: WIN });
    second.save(3);
    second.catchUp();
    expect([storedNames(), nameOn(second), loadDraft(first.id).win]).toEqual([["One"], "One", WIN]);
  });

  test("one that the other has deleted comes back with its next edit", () => {
    const open = begin();
    removeDraft(open.id);
    open.catchUp();
    rename(open, "Still here");
    open.save(2);
    expect(storedNames()).toEqual(["Still here"]);
  });
});

describe("when storage is full", () => {
  test("the draft is at risk until there is room again", () => {
    const open = begin();
    roomLeft = 0;
    rename(open, "Big");
    open.save(2);
    expect([open.isAtRisk, storedNames()]).toEqual([true, [undefined]]);
    roomLeft = Infinity;
    open.save(3);
    expect([open.isAtRisk, storedNames()]).toEqual([false, ["Big"]]);
  });

  test("the map is saved, though its win does not fit", () => {
    const open = begin();
    roomLeft = 600;
    open.bench.note({ win: WIN });
    rename(open, "Won");
    open.save(2);
    expect([open.isAtRisk, storedNames(), loadDraft(open.id).win]).toEqual([false, ["Won"], undefined]);
  });
});

test("with storage blocked there are no drafts, and editing goes on", () => {
  vi.stubGlobal("localStorage", undefined);
  const open = begin();
  rename(open, "Lost");
  open.save(2);
  expect([listDrafts(), nameOn(open), open.isAtRisk]).toEqual([[], "Lost", true]);
});
