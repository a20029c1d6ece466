// What the tests of BDCFF share.

import { parse } from "./reading.ts";

export const MAP = ["[map]", "WWWWW", "WP.XW", "WWWWW", "[/map]"];

/** The cave's own lines start on line 6, or later by as many lines as `game` has. */
export const setOf = (game, ...caves) =>
  parse(
    "[BDCFF]",
    "Version=0.5",
    "[game]",
    "Size=5 3",
    ...game,
    ...caves.flatMap((lines) => ["[cave]", ...lines, "[/cave]"]),
  );

export const levelOf = (lines, game = []) => setOf(game, [...lines, ...MAP])[0].level;
