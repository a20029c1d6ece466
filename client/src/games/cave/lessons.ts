// The scenes of How to play. The real rules play them, so they cannot teach what is not so.

import type { Theme } from "#shared/games/cave/themes.ts";
import type { Text } from "#shared/text/en.ts";
import type { Demo } from "../../sources/demo.ts";

// biome-ignore format: each scene is a picture
export const LESSONS: Readonly<Record<keyof Text["howTo"]["lessons"], Demo>> = {
  dig: scene("mine", 2, ["....r.r.r...d.r.r....r.r.r..."], [
    "#P..D...#",
    "#.....D.X",
    "#..O....#",
  ]),
  fall: scene("grove", 1, ["....r.r..........d..........."], [
    "#...O..D#",
    "# P.....X",
    "#.......#",
  ]),
  push: scene("frost", 1, ["....r..r...r...r.........."], [
    "#P O    #",
    "#....O  X",
    "#.D...  #",
  ]),
  grab: scene("crystal", 2, ["......R......L......D...."], [
    "#..O.O..#",
    "#..DPD..X",
    "#.......#",
  ]),
  fight: scene("ember", 1, ["....r..r..r..............d.."], [
    "#P O  ..#",
    "#.... ..X",
    "#D...n..#",
  ]),
  team: scene("mine", 1, ["....r.r..............l......", "..........r.r.r.r.r.r......."], [
    "#...O...#",
    "#.P...#.X",
    "#2     D#",
  ]),
  rescue: scene("grove", 1, ["..................r.r.r.r...d..............", "......d..........u.l.l.u..................."], [
    "#D....O.#",
    "#P....2.X",
    "#.......#",
  ]),
  plate: scene("crystal", 1, ["......r..r...........................", "....r.r.r......r.r.r................."], [
    "#P   #..#",
    "#..i.#..X",
    "#2   I D#",
  ]),
  heavy: scene("frost", 1, ["....r.r.r.r.r......r...r...r........", "..............r....r...r...r........"], [
    "#.......#",
    "#2 PW   X",
    "#.D.... #",
  ]),
};

function scene(theme: Theme, quota: number, moves: string[], rows: string[]): Demo {
  const wall = "#".repeat(rows[0].length);
  return { text: [`# theme=${theme} diamonds=${quota} lives=0`, wall, ...rows, wall].join("\n"), moves };
}
