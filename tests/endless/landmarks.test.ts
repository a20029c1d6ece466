import { expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import * as landmarks from "#shared/games/cave/generator/landmarks.ts";
import { PLOT } from "#shared/games/cave/generator/recipe.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const DRAWINGS = Object.values(landmarks).flatMap((kind) => Object.entries(kind));

test.each(DRAWINGS)("the %s fits in a plot, and stands still", (_, drawing) => {
  expect(drawing[0].length).toBeLessThan(PLOT.width);
  expect(drawing.length).toBeLessThan(PLOT.height);
  const rows = drawing.map((row) => `#.${row.replaceAll("~", ".").replace(/[?P]/, " ")}.#`);
  const [wall, dirt] = ["#", "."].map((tile) => tile.repeat(rows[0].length - 4));
  const text = ["# diamonds=0", `##${wall}##`, `XP${dirt}.#`, ...rows, `#.${dirt}.#`, `##${wall}##`].join("\n");
  const match = new Match(cave, cave.parse(text, "")[0].level, [0]);
  const { grid } = cave.summarise(match.state);
  playMoves(match, ["....."], 5);
  expect(cave.summarise(match.state).grid).toEqual(grid);
});
