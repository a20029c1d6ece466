// Every element of the cave and its properties. Rules ask about traits, not about codes.
//
// A cell is 16 bits: the element's code (7), the scan's mark (1), and a detail (8), which is a
// digger's seat, a wanderer's heading and rest, who set a rock off, that a plate is pressed, or that
// a grave is new.

import { DOWN, LEFT, RIGHT, UP } from "../../core/direction.ts";

export const EMPTY = 0;
export const DIRT = 1;
export const STEEL = 2;
export const ROCK = 3;
export const FALLING_ROCK = 4;
export const DIAMOND = 5;
export const FALLING_DIAMOND = 6;
export const ENTRANCE = 7;
export const EXIT = 8;
export const OPEN_EXIT = 9;
export const DIGGER = 10;
/** The first of five stages. */
export const BLAST = 11;
export const WANDERER = 16;
export const CHASER = 17;
export const BRICK = 18;
export const MAGIC_WALL = 19;
/** The first of four codes, one for each direction that it can face. */
export const FIREFLY = 20;
/** Likewise. */
export const BUTTERFLY = 24;
export const AMOEBA = 28;
export const SLIME = 29;
export const SIDEWAYS_WALL = 30;
export const UPRIGHT_WALL = 31;
export const FOUR_WAY_WALL = 32;
export const VOODOO = 33;
export const GRAVE = 34;
export const HIDDEN_EXIT = 35;
export const OPEN_HIDDEN_EXIT = 36;
/** The first of five stages. */
export const DIAMOND_BLAST = 37;
/** The first of four stages. */
export const FORMING_ROCK = 42;
/** The first of four stages. */
export const FORMING_STEEL = 46;
/** The first of three stages. */
export const HATCHING = 50;
export const HEAVY_BOULDER = 53;
export const FALLING_HEAVY_BOULDER = 54;
/** The first of four codes, one for each link. A plate works the doors of its own link. */
export const PLATE = 55;
/** Likewise. An open door is an empty cell: see doors.ts. */
export const DOOR = 59;
/** The first of three codes, one for each colour. */
export const KEY = 63;
/** Likewise. */
export const LOCK = 66;

export const LINK_COUNT = 4;
/** Its doors stay open for a time. */
export const TIMED_LINK = 3;
export const KEY_COLOURS = ["red", "yellow", "teal"] as const;

export const MARK = 0x80;

export const Trait = {
  /** Diggers, chasers and amoeba go straight through it. */
  soft: 1 << 0,
  /** Things roll off it. */
  round: 1 << 1,
  /** It falls when it can. */
  loose: 1 << 2,
  falling: 1 << 3,
  pushable: 1 << 4,
  /** It counts toward the quota. */
  treasure: 1 << 5,
  /** It will still be in the way a step from now. */
  wall: 1 << 6,
  blastproof: 1 << 7,
  /** It kills a digger that it meets, and vanishes under a falling thing. */
  enemy: 1 << 8,
  exit: 1 << 9,
  /** It is a stage on the way to something else. */
  fleeting: 1 << 10,
  /** It explodes beside a digger, and under a falling thing. */
  creature: 1 << 11,
  openExit: 1 << 12,
  /** It passes for a steel wall. */
  hidden: 1 << 13,
  /** The first digger is on its way out of it. */
  unhatched: 1 << 14,
  /** It may close a cave in our own formats. */
  border: 1 << 15,
  /** It is on its way to becoming something loose. */
  unsettled: 1 << 16,
  /** Loose things may come out of the bottom of it. */
  porous: 1 << 17,
  /** It takes two to push. */
  heavy: 1 << 18,
  plate: 1 << 19,
  door: 1 << 20,
  key: 1 << 21,
  lock: 1 << 22,
} as const;

/** Which rule an element follows on its turn in the scan. */
export const Turn = {
  none: 0,
  /** What a marked cell does in place of its own turn. */
  unmark: 1,
  rest: 2,
  fall: 3,
  dig: 4,
  open: 5,
  age: 6,
  wander: 7,
  chase: 8,
  fly: 9,
  grow: 10,
  seep: 11,
  expand: 12,
  hatch: 13,
} as const;

interface Element {
  readonly name: string;
  /** Its character in our text format. */
  readonly tile: string;
  /** Whether `tile` in a level means this element. */
  readonly inLevels?: true;
  /** Its character in the canonical grid, which is hashed. */
  readonly canonical: string;
  readonly traits?: number;
  readonly turn?: number;
  /** Its other form: falling for resting and back, open for closed, the next stage of a blast. */
  readonly becomes?: number;
  /** How much its turn slows a cave that imitates an old computer, in microseconds. */
  readonly cost?: number;
}

const { soft, round, loose, falling, pushable, treasure, wall, blastproof, enemy, exit } = Trait;
const { fleeting, creature, openExit, hidden, unhatched, border, unsettled, porous } = Trait;
const { heavy, plate, door, key, lock } = Trait;

// biome-ignore format: a table reads best with one element a line
export const ELEMENTS: Readonly<Record<number, Element>> = {
  [EMPTY]:             { name: "empty",                   tile: " ", canonical: " ", inLevels: true, traits: soft },
  [DIRT]:              { name: "dirt",                    tile: ".", canonical: ".", inLevels: true, traits: soft },
  [STEEL]:             { name: "steel wall",              tile: "#", canonical: "W", inLevels: true, traits: wall | blastproof | border },
  [BRICK]:             { name: "brick wall",              tile: "B", canonical: "w", inLevels: true, traits: wall | round | border },
  [MAGIC_WALL]:        { name: "magic wall",              tile: "M", canonical: "M", inLevels: true, traits: wall | porous },
  [SIDEWAYS_WALL]:     { name: "sideways expanding wall", tile: "-", canonical: "x", inLevels: true, traits: wall, turn: Turn.expand, cost: 111 },
  [UPRIGHT_WALL]:      { name: "upright expanding wall",  tile: "|", canonical: "v", inLevels: true, traits: wall, turn: Turn.expand, cost: 111 },
  [FOUR_WAY_WALL]:     { name: "four-way expanding wall", tile: "+", canonical: "e", inLevels: true, traits: wall, turn: Turn.expand, cost: 111 },
  [ROCK]:              { name: "rock",                    tile: "O", canonical: "r", inLevels: true, traits: loose | round | pushable, turn: Turn.rest, becomes: FALLING_ROCK, cost: 156 },
  [FALLING_ROCK]:      { name: "falling rock",            tile: "O", canonical: "R",                 traits: loose | falling, turn: Turn.fall, becomes: ROCK, cost: 156 },
  [DIAMOND]:           { name: "diamond",                 tile: "D", canonical: "d", inLevels: true, traits: loose | round | treasure, turn: Turn.rest, becomes: FALLING_DIAMOND, cost: 156 },
  [FALLING_DIAMOND]:   { name: "falling diamond",         tile: "D", canonical: "D",                 traits: loose | falling | treasure, turn: Turn.fall, becomes: DIAMOND, cost: 156 },
  [ENTRANCE]:          { name: "entrance",                tile: "P", canonical: "P", inLevels: true, traits: unhatched, turn: Turn.hatch, becomes: HATCHING },
  [DIGGER]:            { name: "digger",                  tile: "P", canonical: "@",                 turn: Turn.dig },
  [EXIT]:              { name: "exit",                    tile: "X", canonical: "X", inLevels: true, traits: exit | border, turn: Turn.open, becomes: OPEN_EXIT },
  [OPEN_EXIT]:         { name: "open exit",               tile: "X", canonical: "Y",                 traits: exit | openExit },
  [HIDDEN_EXIT]:       { name: "hidden exit",             tile: "H", canonical: "H", inLevels: true, traits: exit | hidden | border, turn: Turn.open, becomes: OPEN_HIDDEN_EXIT },
  [OPEN_HIDDEN_EXIT]:  { name: "open hidden exit",        tile: "H", canonical: "Z",                 traits: exit | hidden | openExit },
  [WANDERER]:          { name: "wanderer",                tile: "E", canonical: "E", inLevels: true, traits: enemy, turn: Turn.wander },
  [CHASER]:            { name: "chaser",                  tile: "C", canonical: "T", inLevels: true, traits: enemy, turn: Turn.chase },
  [FIREFLY + UP]:      { name: "firefly",                 tile: "^", canonical: "o", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [FIREFLY + DOWN]:    { name: "firefly",                 tile: "v", canonical: "q", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [FIREFLY + LEFT]:    { name: "firefly",                 tile: "<", canonical: "Q", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [FIREFLY + RIGHT]:   { name: "firefly",                 tile: ">", canonical: "O", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [BUTTERFLY + UP]:    { name: "butterfly",               tile: "n", canonical: "b", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [BUTTERFLY + DOWN]:  { name: "butterfly",               tile: "u", canonical: "c", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [BUTTERFLY + LEFT]:  { name: "butterfly",               tile: "(", canonical: "C", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [BUTTERFLY + RIGHT]: { name: "butterfly",               tile: ")", canonical: "B", inLevels: true, traits: creature, turn: Turn.fly, cost: 384 },
  [AMOEBA]:            { name: "amoeba",                  tile: "A", canonical: "a", inLevels: true, traits: wall, turn: Turn.grow, cost: 260 },
  [SLIME]:             { name: "slime",                   tile: "S", canonical: "s", inLevels: true, traits: wall | porous, turn: Turn.seep, cost: 211 },
  [VOODOO]:            { name: "voodoo",                  tile: "V", canonical: "F", inLevels: true, traits: wall },
  [GRAVE]:             { name: "grave",                   tile: "G", canonical: "G", inLevels: true, traits: wall | blastproof },
  [HEAVY_BOULDER]:      { name: "heavy boulder",           tile: "W", canonical: "h", inLevels: true, traits: loose | round | pushable | heavy | blastproof, turn: Turn.rest, becomes: FALLING_HEAVY_BOULDER },
  [FALLING_HEAVY_BOULDER]: { name: "falling heavy boulder", tile: "W", canonical: "N",                 traits: loose | falling | heavy | blastproof, turn: Turn.fall, becomes: HEAVY_BOULDER },
  [PLATE]:              { name: "plate",                   tile: "i", canonical: "_", inLevels: true, traits: plate | wall | blastproof },
  [PLATE + 1]:          { name: "plate",                   tile: "j", canonical: ",", inLevels: true, traits: plate | wall | blastproof },
  [PLATE + 2]:          { name: "plate",                   tile: "k", canonical: ";", inLevels: true, traits: plate | wall | blastproof },
  [PLATE + TIMED_LINK]: { name: "timer plate",             tile: "z", canonical: ":", inLevels: true, traits: plate | wall | blastproof },
  [DOOR]:               { name: "door",                    tile: "I", canonical: "[", inLevels: true, traits: door | wall | blastproof },
  [DOOR + 1]:           { name: "door",                    tile: "J", canonical: "]", inLevels: true, traits: door | wall | blastproof },
  [DOOR + 2]:           { name: "door",                    tile: "K", canonical: "{", inLevels: true, traits: door | wall | blastproof },
  [DOOR + TIMED_LINK]:  { name: "timed door",              tile: "Z", canonical: "}", inLevels: true, traits: door | wall | blastproof },
  [KEY]:                { name: "red key",                 tile: "r", canonical: "f", inLevels: true, traits: key | blastproof },
  [KEY + 1]:            { name: "yellow key",              tile: "y", canonical: "g", inLevels: true, traits: key | blastproof },
  [KEY + 2]:            { name: "teal key",                tile: "t", canonical: "t", inLevels: true, traits: key | blastproof },
  [LOCK]:               { name: "red lock",                tile: "R", canonical: "A", inLevels: true, traits: lock | wall | blastproof },
  [LOCK + 1]:           { name: "yellow lock",             tile: "Y", canonical: "S", inLevels: true, traits: lock | wall | blastproof },
  [LOCK + 2]:           { name: "teal lock",               tile: "T", canonical: "U", inLevels: true, traits: lock | wall | blastproof },
  ...stages(BLAST,         EMPTY,   { name: "blast",           tile: "*", canonical: "12345", inLevels: true, traits: fleeting, turn: Turn.age, cost: 280 }),
  ...stages(DIAMOND_BLAST, DIAMOND, { name: "diamond blast",   tile: "$", canonical: "67890", inLevels: true, traits: fleeting | unsettled, turn: Turn.age, cost: 280 }),
  ...stages(FORMING_ROCK,  ROCK,    { name: "forming rock",    tile: "&", canonical: "ijkl",  inLevels: true, traits: fleeting | unsettled, turn: Turn.age, cost: 280 }),
  ...stages(FORMING_STEEL, STEEL,   { name: "forming steel",   tile: "%", canonical: "IJKL",  inLevels: true, traits: fleeting, turn: Turn.age, cost: 280 }),
  ...stages(HATCHING,      DIGGER,  { name: "hatching digger", tile: "P", canonical: "mnp",                   traits: unhatched, turn: Turn.hatch }),
};

/** A row for each of the canonical characters, each becoming the next. A level's tile means the first. */
function stages(first: number, result: number, { canonical, inLevels, ...shared }: Element): Record<number, Element> {
  return Object.fromEntries(
    [...canonical].map((character, stage) => {
      const becomes = stage === canonical.length - 1 ? result : first + stage + 1;
      return [
        first + stage,
        { ...shared, canonical: character, inLevels: stage === 0 ? inLevels : undefined, becomes },
      ];
    }),
  );
}

/** One column of the table, indexed by code and mark together. Marked cells read as 0. */
function column(read: (element: Element) => number | undefined): Int32Array {
  const values = new Int32Array(2 * MARK);
  for (const [code, element] of Object.entries(ELEMENTS)) values[Number(code)] = read(element) ?? 0;
  return values;
}

const TRAITS = column((element) => element.traits);
const TURNS = column((element) => element.turn).fill(Turn.unmark, MARK);
const BECOMES = column((element) => element.becomes);
const COSTS = column((element) => element.cost);

/** A marked cell has no traits: to the rules it is just an obstacle. */
export function has(cell: number, traits: number): boolean {
  return (TRAITS[cell & 0xff] & traits) !== 0;
}

/** A marked cell is no element either. */
export function is(cell: number, element: number): boolean {
  return (cell & 0xff) === element;
}

/** Sees through the mark. */
export function elementOf(cell: number): number {
  return cell & (MARK - 1);
}

export function turnOf(cell: number): number {
  return TURNS[cell & 0xff];
}

export function costOf(cell: number): number {
  return COSTS[cell & 0xff];
}

export function otherForm(cell: number): number {
  return BECOMES[elementOf(cell)];
}

export function detailOf(cell: number): number {
  return cell >> 8;
}

export function cellOf(element: number, detail: number): number {
  return element | (detail << 8);
}

/** The direction that a firefly or butterfly faces. */
export function facingOf(creature: number): number {
  return creature & 3;
}

/** FIREFLY or BUTTERFLY, whichever way it faces. */
export function speciesOf(creature: number): number {
  return elementOf(creature) & ~3;
}
