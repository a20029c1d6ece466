// The round that plays behind the home page. Its work is spread out, since a panel hides the middle.

import type { Demo } from "../../sources/demo.ts";

export const SHOWCASE: Demo = {
  text: `# name="The Mother Lode" theme=mine diamonds=56 time=90 speed=5 players=4
##################################
#....OO..D...O..ODO...O.D...O..D.#
#.P ..D....O....DOD......O.... 2.#
#.  .....O..D..O.....D.......O  .#
#D...O......BBB. .O.....BBB......#
#..........O..D.  ...O..D.. O....#
#.O.B B..D....O.  .D.....O. .BB.D#
#..BB BB...O.......O..O..BB BB...#
#D.B   B.O...OOO.D.......B   B.O.#
#..B  (B...D.......O.D.O.B(  B...#
#O.BBBBB.....MMM......O..BBBBB.D.#
#.......O..D.   ..O.D............#
#.OO.D......O   ..    <.O.D..OO..#
#.DO....O....BBB.. BB ......ODDO.#
#.....O.......D...    ..O...DOOD.#
#.3 ...BDB.O......O.......O......#
#.  .O.BDB...D.O....D.O.D...  .4.#
#D....OBDB.D...OO.D...O...X.  . .#
##################################
`,
  moves: [
    "...dldrrd.r.......r.lu..........uurrrdddldd.....dl.....uld....d...rr...ulluuulllddduuurrdrrrrr.r.....ruuurrru.rrr.....lullllll..rddd.ddddr.r.uurrrrdrrrrrrrdrdddrddddddr",
    ".....u....drdddd....ulll...........L............ldd..d.....dl.....r.....llu..dr...l.uuuull....luuruu....ddlllul.ll.rdd.ddllddururuuuuddrrrddrrdddddrddddddr",
    "...ldd..rururuuur...rrddr........D.....r...rruuu....ruur.r.rr......ddl.dl.lululudddd.drr.r..dlddllulu.ululllldlllu..rrrrurrruuuruuu.r.rrdrrdrrrrrurrrdrdddrddddd.dr",
    "....r.ullllll......ddr.....l..ulll..ururuu.....rrr.dddduurrrd.d....dll.uruuuuuudllllllluuul.lld..ldllllddd.dddrdrrurlllluuuuuuuuluuulrrdrrrr.rrrddrddd.rddddddr",
  ],
};
