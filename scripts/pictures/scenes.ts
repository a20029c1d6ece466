// The rounds that are played for the camera. Try a change with `cavemates simulate` first.

export const TICKS_PER_STEP = 5;

export interface Scene {
  readonly levelId: string;
  readonly cave: string;
  /** For each seat, a character a step: an arrow key, or `.` to wait. */
  readonly moves: readonly string[];
}

/** One digger holds up a rock while another clears the shaft below, and then drops it on the butterfly. */
export const FILMED: Scene = {
  levelId: "filmed",
  cave: `# name="Hold That Rock" theme=mine diamonds=20 time=60 speed=${TICKS_PER_STEP} players=3
####################
#...O..D.O....O.OD.#
#.P .........D..O..#
#.  .O..B B.O......#
#O......B B...D..3.#
#.2..D..DDD...  O..#
#..OO...B.B...B B..#
#..DO..BB BB.O.D..O#
#D.....B   ......D.#
#..O.D.B ( ..D.....X
####################
`,
  moves: [
    ".rrrrurdrr........rr..rrd.rdldlllldd.....dlurdrrr.rrdrrrrr",
    "...rrr..rr..r...rdurrr.......dddllulddl....lurdurrrrrrdrrrrr",
    "..uuu.ddddll..rlll.ldddrrurrrd...dlllllulldurrrrdrrrr.r",
  ],
};

/** For the link preview. The logo covers the upper half, so the team works below it. */
export const POSED: Scene = {
  levelId: "posed",
  cave: `# name="Say Cheese" theme=mine diamonds=1 speed=${TICKS_PER_STEP} players=4
##################
#.O.D..O...O..D..#
#..O....D.....O..#
#.D..O....O.....D#
#.O......O....O..#
#P...D.O2...D...4#
#..O...DO.BB.D.O.#
#3.....O .B (BDD.X
#..D.O.BB.B  B.O.#
##################
`,
  // They wait until the marks that show players their own diggers have gone.
  moves: ["....rrr", ".....r.", "..rrrrr", ".....ll"].map((moves) => ".".repeat(24) + moves),
};
