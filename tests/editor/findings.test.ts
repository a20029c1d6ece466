import { expect, test } from "vitest";
import { EDITOR_WORDS } from "#shared/text/editor.ts";
import { fieldsOf, isOfUse, usualValueOf } from "../../client/src/editor/desk/fields.ts";
import { findingsOf } from "../../client/src/editor/desk/findings.ts";
import { PATTERNS } from "../../client/src/editor/desk/problem-kinds.ts";
import { draftFrom, readDraft, settingOf, withSetting } from "../../client/src/editor/draft/draft.ts";
import { gridOf } from "../../client/src/editor/draft/grid.ts";
import { withName } from "../../client/src/editor/draft/theme.ts";
import { blank } from "../../client/src/editor/opening/blank.ts";
import { placeOfCell } from "../../client/src/views/geometry.ts";

const draftOf = (text) => draftFrom(text, gridOf(["...", "...", "..."]));
const walled = (...rows) => ["#".repeat(rows[0].length), ...rows, "#".repeat(rows[0].length), ""].join("\n");
const cave = (settings, ...rows) => draftOf(`# time=60 ${settings}\n${walled(...rows)}`);
const maze = (settings, ...rows) => draftOf(`# game=maze ${settings}\n${walled(...rows)}`);

/** Each kind, a draft that has it, and its cells as "x,y" or its setting. */
const CASES = [
  ["openBorder", cave("", ".P.X."), ["0,1", "4,1"]],
  ["noEntrance", cave("", "#..X#"), []],
  ["secondStart", cave("", "#PPX#"), ["2,1"]],
  ["startOutOfOrder", cave("", "#P3X#"), ["2,1"]],
  ["noExit", cave("", "#P..#"), []],
  ["exitWalledOff", cave("", "#P#X#"), ["3,1"]],
  ["quotaTooHigh", cave("diamonds=2", "#PDX#"), "diamonds"],
  ["fallsOnStart", cave("", "#O..#", "# ..#", "#P.X#"), ["1,3"]],
  ["diamondsWalledOff", cave("", "#PDX#D#D#"), ["5,1", "7,1"]],
  ["teamTooSmall", cave("players=1-2", "#P#2X#"), "players"],
  ["noDoor", cave("", "#PXiz#"), ["3,1", "4,1"]],
  ["noPlate", cave("", "#PXJ#"), ["3,1"]],
  ["noLock", cave("", "#PXr#"), ["3,1"]],
  ["noKey", cave("", "#PXT#"), ["3,1"]],
  ["noCoins", maze("", "#P  #"), []],
  ["coinWalledOff", maze("", "#P.#.O#.#"), ["4,1", "5,1", "7,1"]],
  ["coinOfOthers", maze("", "#P.#.2.#"), ["4,1", "6,1"]],
  ["blindOpening", maze("", "TP..#"), ["0,1"]],
  ["inlandTunnel", maze("", "#PT.#"), ["2,1"]],
  ["ghostWalledOff", maze("", "#P.#G#"), ["4,1"]],
  ["tooManyGhosts", maze("", `#P.${"G".repeat(33)}#`), ["35,1"]],
  ["ghostsIgnored", maze("ghosts=2", "#P.G#"), "ghosts"],
  ["tooManyHunters", maze("hunters=2", "#P.G#"), "hunters"],
  ["spareStart", maze("", "#PPPPP.#"), ["5,1"]],
  ["noStart", maze("", "#####"), []],
  ["chosenStart", maze("", "#. G#"), ["1,1"]],
  ["unevenRow", cave("", "#P.X#", "#..#"), ["4,2"]],
  ["unknownTile", cave("", "#PéX#"), ["2,1"]],
  ["wrongSize", draftOf("#####\n#PDX#\n"), []],
  ["noMap", draftOf("# time=5\n"), []],
  ["outOfRange", cave("lives=-1", "#P.X#"), "lives"],
  ["badTeam", cave('players="2 to 4"', "#P.X#"), "players"],
  ["badValue", cave("theme=moon", "#P.X#"), "theme"],
  ["unknownSetting", cave("colour=red", "#P.X#"), "colour"],
  ["setTwice", cave("time=5", "#P.X#"), "time"],
];

test("every kind of problem has a case", () => {
  expect(CASES.map(([kind]) => kind)).toEqual(Object.keys(PATTERNS));
});

test.each(CASES)("%s is found, placed and worded", (kind, draft, where) => {
  const { cells, setting, values } = findingsOf(draft).find((finding) => finding.kind === kind);
  const places = cells.map((at) => Object.values(placeOfCell(draft.grid, at)).join());
  expect(setting ?? places).toEqual(where);
  for (const { desk } of Object.values(EDITOR_WORDS)) {
    const words = desk.problems[kind];
    expect(typeof words === "string" ? 0 : words.length).toBe(values.length);
  }
});

test("a problem finds its cell under titles, indents and blank lines", () => {
  const draft = draftOf("My cave\n\n   #####\n\n   #PéX#\n   #####\n");
  expect(findingsOf(draft)).toMatchObject([{ cells: [7], isError: true, line: 5 }]);
});

test("all of an open border is marked, though check stops at fifty", () => {
  const draft = draftOf([".".repeat(60), "#PX".padEnd(60, "#"), "#".repeat(60)].join("\n"));
  expect(findingsOf(draft)[0].cells).toHaveLength(60);
});

test.each(["cave", "maze"])("the form of a %s has words for each setting, and its usual values are so", (game) => {
  const { draft } = blank(game);
  const { text: _, ...plain } = readDraft(draft).level;
  const fields = fieldsOf(game);
  expect(fields.map(({ key }) => key)).toEqual(expect.arrayContaining(["name", "theme", "players", "lives", "seed"]));
  for (const { key, words = [] } of fields) {
    for (const { desk } of Object.values(EDITOR_WORDS)) {
      expect(desk.settings).toHaveProperty([key]);
      for (const word of words) expect(desk.values).toHaveProperty([word]);
    }
    // In a maze, to set it at all makes every ghost a hunter.
    if (game === "maze" && key === "chase") continue;
    expect(readDraft(withSetting(draft, key, usualValueOf(game, key) ?? "")).level).toMatchObject(plain);
  }
});

test("an element's settings are offered once it is drawn", () => {
  expect([cave("", "#P.X#"), cave("", "#PSX#")].map((draft) => isOfUse(draft, "slime"))).toEqual([false, true]);
});

test("a title does not change the look", () => {
  const { draft } = blank("maze");
  const themes = ["A", "B", "C"].map((name) => readDraft(withName(draft, name)).level.theme);
  expect(new Set(themes)).toEqual(new Set([readDraft(draft).level.theme]));
  expect(settingOf(withName(draft, "A"), "name")).toBe("A");
});
