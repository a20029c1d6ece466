// The rounds that the golden replays were recorded from. A scene's `script` is what befalls its seats, by tick.

import { readFileSync } from "node:fs";

const shipped = (id) => readFileSync(`levels/${id}.txt`, "utf8");

/** Everything that acts by itself. */
const MENAGERIE = `# name="Menagerie" diamonds=1 time=25 lives=9 amoeba_time=3 amoeba_limit=14 magic_time=4
# voodoo_collects=yes voodoo_crushable=yes voodoo_graves=yes penalty=2 slime=40
########################
#P..O.D.#O#D#O#D#OO#   #
#.O.. ..# # # #O#  # + #
#..D..O.#M#V#V#S#E #   #
#. ..O..# ### # ########
#2..D...# #D ## #-  #| #
#..O. ..###############X
#.D...O.B^  B(   B.A...#
#..C..D.B   BO  OB.....#
#.O.. ..B   B    B##A# H
#3..D.O.. E .*$&%W.### #
########################`;

/** Everything that takes hands. */
const WORKSHOP = `# name="Workshop" diamonds=4 time=60 door_time=1 lives=9
###############
#P2W   .r.R.D.#
#.....z.#######
#.y.t.#.Z..D..#
#..O..O.#######
#.i.. . I..D..#
#.#.Y.T.#######
#..O.O..D..D..X
###############`;

const ROCKERY = `# name="Rockery" diamonds=3 time=40 lives=2
##########
#OOOOOOOO#
#O.O.O.O.#
#.D..D..D#
#P.2..3.4#
#........#
#........X
##########`;

/** The hunter recovers before it arrives. */
const CORRIDOR = `# game=maze lives=1 weak_time=2 speed=15
######################
#PO.................H#
######################`;

/** One seat drops and is back, one leaves, one joins, and then everyone is shielded for a moment. */
const COMINGS = {
  41: (match) => match.setAway(1, true),
  90: (match) => match.setAway(1, false),
  120: (match) => match.leave(0),
  150: (match) => match.join(),
  170: (match) => match.join(),
  220: (match) => match.welcomeBack(),
};

const push = (match, seat) => match.receive(seat, { ...match.game.moves.get("r"), tick: match.state.tick + 1 });
/** The digger beside the heavy boulder tries it alone, and then with the one behind. */
const HEAVING = { 0: (match) => push(match, 1), 4: (match) => [0, 1].map((seat) => push(match, seat)) };

/** `blunders` is the share of a seat's moves that are made at random, and not by a computer teammate. */
export const SCENES = {
  "cave-solo": { text: shipped("cave/01-first-light"), seats: [0] },
  "cave-menagerie": { text: MENAGERIE, seats: [0, 1, 2], blunders: 1, script: COMINGS },
  "cave-workshop": { text: WORKSHOP, seats: [0, 1, 5], blunders: 0.6, script: HEAVING, ticks: 900 },
  "cave-rescues": { text: ROCKERY, seats: [0, 1, 2, 3], blunders: 1, script: COMINGS },
  "cave-friendly-stun": { text: ROCKERY, seats: [0, 1, 2, 3], blunders: 1, friendlyStun: true, ticks: 400 },
  "cave-imported": {
    text: readFileSync("tests/fixtures/sets/sampler.bd", "utf8"),
    cave: 2,
    difficulty: 4,
    seed: 77,
    seats: [0, 1],
    blunders: 1,
    ticks: 700,
  },
  "cave-imported-open-edges": {
    text: readFileSync("tests/fixtures/sets/sampler.bd", "utf8"),
    cave: 3,
    seats: [0],
    blunders: 1,
  },
  "maze-solo": { text: `# hunters=2 time=25 weak_time=2\n${shipped("maze/03-underpass")}`, seats: [0], blunders: 0.5 },
  "maze-caught": { text: CORRIDOR, seats: [0], blunders: 1 },
  "maze-last-ghost": { text: CORRIDOR.replace("weak_time=2 speed=15", "weak_time=9"), seats: [0] },
  "maze-team": { text: shipped("maze/01-courtyard"), seats: [0, 1], blunders: 0.4, script: COMINGS },
  "well-drawn-seed": { text: shipped("well/01-endless"), seed: 3141592653, seats: [0], blunders: 1 },
  "well-dig": { text: shipped("well/03-loose-stones"), seats: [0] },
  "well-team": { text: "# game=well rows=12 rubble=2 pace=3", seats: [0, 1], blunders: 0.05, script: COMINGS },
};
