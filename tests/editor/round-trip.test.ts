import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { settingOf, textOf, withGrid, withSetting } from "../../client/src/editor/draft/draft.ts";
import { codeOf } from "../../client/src/editor/draft/grid.ts";
import { offersIn } from "../../client/src/editor/opening/from-text.ts";

const SHIPPED = ["cave", "maze"].flatMap((game) =>
  readdirSync(`levels/${game}`, { recursive: true })
    .filter((file) => file.endsWith(".txt"))
    .map((file) => `levels/${game}/${file}`),
);

test("there are caves and mazes to try", () => {
  expect(SHIPPED.filter((file) => file.includes("/cave/")).length).toBeGreaterThan(20);
  expect(SHIPPED.filter((file) => file.includes("/maze/")).length).toBeGreaterThan(5);
});

describe("a shipped level comes back byte for byte, after an edit of its map and of its name are taken back by hand", () => {
  test.each(SHIPPED)("%s", (file) => {
    const text = readFileSync(file, "utf8");
    const { draft } = offersIn(text, "other")[0].open(1);
    const painted = withGrid(draft, { ...draft.grid, tiles: draft.grid.tiles.with(draft.grid.width + 1, codeOf("?")) });
    const renamed = withSetting(painted, "name", "Another");
    expect(textOf(renamed)).toMatch(/name="Another".*\?/s);
    expect(textOf(withGrid(withSetting(renamed, "name", settingOf(draft, "name")), draft.grid))).toBe(text);
  });
});
