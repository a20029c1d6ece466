// The scenes of How to play. The real rules play them, so they cannot teach what is not so.

import type { Text } from "#shared/text/en.ts";
import type { Demo } from "../../sources/demo.ts";

// biome-ignore format: each scene is a picture
export const LESSONS: Readonly<Record<keyof Text["maze"]["lessons"], Demo>> = {
  coins: scene("theme=dusk ghosts=0", ["...r.....d.l.....u..."], [
    "#P......#",
    "#.#####.#",
    "#.......#",
  ]),
  caught: scene("theme=ember lives=1", ["...r....................d..."], [
    "#P.....G#",
    "#.#####.#",
    "#.......#",
  ]),
  bigCoin: scene("theme=hedge", ["...d.r.......u.l........"], [
    "#P#....G#",
    "#.#.###.#",
    "#.O.....#",
  ]),
  hunter: scene("theme=frost chase=100 lives=0", ["....d.r........................................"], [
    "#P..#..H#",
    "#.#...#.#",
    "#..#....#",
  ]),
  tunnel: scene("theme=lagoon ghosts=0", ["...l.................."], [
    "#########",
    "T..P#...T",
    "#########",
  ]),
  team: scene("theme=candy", ["...d.r.........", "............l........"], [
    "#P#G...2#",
    "#.#####.#",
    "#...O...#",
  ]),
};

/** Slower than a real maze, to be easy to follow. */
function scene(settings: string, moves: string[], rows: string[]): Demo {
  const wall = "#".repeat(rows[0].length);
  return { text: [`# game=maze speed=6 ghost_speed=14 ${settings}`, wall, ...rows, wall].join("\n"), moves };
}
