import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { EDITOR_WORDS } from "#shared/text/editor.ts";
import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";
import { LATE_WORDS } from "#shared/text/late.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { makeUpName } from "../../server/src/rooms/made-up-name.ts";

const chinese = LANGUAGES["zh-Hans"];

test.each([
  [["zh-CN", "en"], "zh-Hans"],
  [["de", "ZH-tw", "en"], "zh-Hans"],
  [["en-GB", "zh"], "en"],
  [["fr"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(chooseLanguage(wanted)).toBe(language);
});

test("nothing in the Chinese is left in English", () => {
  const phrasesOf = (entry) => {
    if (typeof entry === "function") return [entry("1", "2", "3")];
    return typeof entry === "string" ? [entry] : Object.values(entry).flatMap(phrasesOf);
  };
  expect(
    phrasesOf([chinese, LATE_WORDS["zh-Hans"], EDITOR_WORDS["zh-Hans"]]).filter((phrase) =>
      /[a-z]/i.test(
        phrase.replace(
          /Cavemates|JavaScript|Shift|Ctrl|Alt|Esc|Delete|\b[A-Z]\b|BDCFF|JSON|KB|MB|\.txt|\.replay|\.bd/g,
          "",
        ),
      ),
    ),
  ).toEqual([]);
});

test("the Chinese has the name, hint and chapter of each shipped level, and no others", () => {
  const shipped = [...loadCatalogue(["levels"], () => {}).values()].flatMap(({ name, hint, chapter }) => [
    name,
    hint,
    chapter,
  ]);
  expect(Object.keys(chinese.levels).sort()).toEqual([...new Set(shipped.filter(Boolean))].sort());
});

test("no screen has words of its own", () => {
  const files = readdirSync("client/src", { recursive: true }).filter((file) => file.endsWith(".tsx"));
  const between = /(?<!=)>\s*[A-Za-z][A-Za-z ,.…]*<\//g;
  const inAttribute = /\b(aria-label|label|title|placeholder|alt)="(?!Cavemates")[^"]+"/g;
  const wordsIn = (file) =>
    [between, inAttribute].flatMap((pattern) => readFileSync(`client/src/${file}`, "utf8").match(pattern) ?? []);
  expect(files.length).toBeGreaterThan(20);
  expect(files.flatMap(wordsIn)).toEqual([]);
});

test.each(Object.keys(LANGUAGES))(
  "a full team's made-up names in %s share no word, and are not too long",
  (language) => {
    const names = [];
    while (names.length < 8) names.push(makeUpName(names, language));
    expect(new Set(names.flatMap((name) => name.split(LANGUAGES[language].madeUpNames.between))).size).toBe(16);
    expect(Math.max(...names.map(({ length }) => length))).toBeLessThanOrEqual(MAX_NAME_LENGTH);
  },
);
