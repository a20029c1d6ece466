// The places that a cave is made of, in the tiles of our text format. A `~` leaves the ground as it is.
// Each fits in a plot, and stands still until it is dug into, also when it is mirrored.

export type Drawing = readonly string[];

/** Where the team starts. There is safe room for eight. */
// biome-ignore format: these are pictures
export const CAMPS = {
  hollow: [
    "~.......~",
    "...   ...",
    "..  P  ..",
    "..     ..",
    "~.......~",
  ],
  shelter: [
    "~~BBBBB~~",
    "... P ...",
    "..     ..",
    "~.......~",
  ],
};

/** Where it leaves. */
// biome-ignore format: these are pictures
export const GATES = {
  arch: [
    "~~###~~",
    "~##X##~",
    ".#   #.",
    "..   ..",
    "~.....~",
  ],
  shrine: [
    "~.....~",
    ".D   D.",
    ".. X ..",
    "~.###.~",
    "~#####~",
  ],
  adit: [
    "~~~####",
    "..   X#",
    "~.D.###",
    "~...~~~",
  ],
};

/** Diamonds to dig for. */
// biome-ignore format: these are pictures
export const HOARDS = {
  cairn: [
    "~~..O..~~",
    "~..OOO..~",
    "..OO.OO..",
    "..D.D.D..",
    "~.......~",
  ],
  hut: [
    "~~BBBBB~~",
    "~BB...BB~",
    "~B.DDD.B~",
    "...D.D...",
    "~BBB.BBB~",
  ],
  terraces: [
    "~.D.O.~~~",
    "BBBBB..~~",
    "~~...D.D.",
    "~~..BBBBB",
    "~.D..~~~~",
    "BBBB.~~~~",
  ],
  grotto: [
    "~~.....~~",
    "~..   ..~",
    "..     ..",
    ".  D D  .",
    "..D...D..",
    "~.......~",
  ],
  geode: [
    "~~.OOO.~~",
    "~.O...O.~",
    ".O.DDD.O.",
    "....D....",
    "~~.....~~",
  ],
  well: [
    "~..O..~",
    "~B...B~",
    "~B D B~",
    "~B . B~",
    "..D.D..",
    "~BBBBB~",
  ],
  stair: [
    "D.~~~~~~",
    "B.D.~~~~",
    "BBB.D.~~",
    "~~BBB.D.",
    "~~~~BBB.",
  ],
  pillars: [
    ".O..O..O.",
    ".D..D..D.",
    ".........",
    ".B  B  B.",
    ".B  B  B.",
    "~.......~",
  ],
  bowl: [
    "~.O.O.O.~",
    "B.......B",
    "B..D.D..B",
    "BB.DDD.BB",
    "~BBB.BBB~",
  ],
  chimney: [
    "~.OOO.~",
    "~..D..~",
    "~B...B~",
    "~BD DB~",
    "~B. .B~",
    "~..D..~",
  ],
};

/** Diamonds with a guard, who stands on the `?`. Dirt shuts it in. */
// biome-ignore format: these are pictures
export const DENS = {
  ring: [
    ".........",
    ".   ?   .",
    ". .DDD. .",
    ". ..... .",
    ".       .",
    ".........",
  ],
  gallery: [
    "~.O...O.~",
    ".........",
    ".   ?   .",
    "..D.D.D..",
    "~.......~",
  ],
  pen: [
    "~~..O..~~",
    "~B.....B~",
    "~B  ?  B~",
    "DB     BD",
    ".BBB.BBB.",
    "~~.DDD.~~",
  ],
  crossing: [
    "~~~...~~~",
    "~.D. .D.~",
    ".... ....",
    ".   ?   .",
    "..D. .D..",
    "~.......~",
  ],
};

/** Diamonds beyond the quota, for whoever brings the key or a friend. */
// biome-ignore format: these are pictures
export const STRONGROOMS = {
  locked: [
    "~~#####~",
    "~##   ##",
    "..R DDD#",
    "~#######",
  ],
  blocked: [
    "~~#######",
    "..W   DD#",
    "~~## #DD#",
    "~~#######",
  ],
};
