// The scenes of How to play. The real rules play them, so they cannot teach what is not so.

import type { Text } from "#shared/text/en.ts";
import type { Demo } from "../../sources/demo.ts";
import { inBeats } from "./beats.ts";

/** A figure shows only the top of the well, so each scene stands on rubble that is out of sight. */
const FOOTING = Array.from({ length: 12 }, (_, y) => (y % 2 === 0 ? "#..... ....#" : "#.. .......#"));

// biome-ignore format: each scene is a picture
export const LESSONS: Readonly<Record<keyof Text["well"]["lessons"], Demo>> = {
  fill: scene(6, ["...l.l..u.u...D......"], [
    "#O   OOOOOO#",
    "#OO OOOOOOO#",
    "#....... ..#",
    "#... ......#",
  ]),
  drop: scene(12, ["....r..r..r....D......"], [
    "# ..       #",
    "# ....     #",
    "#. .....  .#",
    "#.. ....  .#",
  ]),
  slide: scene(12, ["...ddddd..l..l..l......."], [
    "#OOOO   OOO#",
    "#O      OOO#",
    "#O      OOO#",
    "#........ .#",
  ]),
  four: scene(3, ["...u..r.r.r.r...D........"], [
    "#OOOOOOOOO #",
    "#OOOOOOOOO #",
    "#OOOOOOOOO #",
    "#OOOOOOOOO #",
  ]),
  team: scene(56, ["..rrddd..........D...........", "....llll.D...r.......D......."], [
    "#.        .#",
    "#...    ...#",
    "#...    ...#",
    "#. ........#",
  ]),
  top: scene(12, ["......D......D......D......"], [
    "#  O OO    #",
    "# OOOOOO OO#",
    "#OO OOOOOOO#",
    "#OOOOOO OOO#",
  ]),
};

/** The seed decides the pieces. */
function scene(seed: number, moves: string[], rows: string[]): Demo {
  return inBeats([`# game=well rows=0 seed=${seed}`, ...rows, ...FOOTING, "############"].join("\n"), moves);
}
