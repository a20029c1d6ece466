// Every element of the cave and its properties. Rules ask about traits, not about codes.
//
// A cell is 16 bits: the element's code (7), the scan's mark (1), and a detail (8), which is a
// digger's seat or a wanderer's heading and rest.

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
export const BLAST_1 = 11;
export const BLAST_2 = 12;
export const BLAST_3 = 13;
export const BLAST_4 = 14;
export const BLAST_5 = 15;
export const WANDERER = 16;
export const CHASER = 17;

export const MARK = 0x80;

export const Trait = {
  /** Diggers and chasers go straight through it. */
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
  blast: 1 << 10,
} as const;

/** Which rule an element follows on its turn in the scan. */
export const Turn = { none: 0, rest: 1, fall: 2, dig: 3, open: 4, age: 5, wander: 6, chase: 7 } as const;

export interface Element {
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
}

const { soft, round, loose, falling, pushable, treasure, wall, blastproof, enemy, exit, blast } = Trait;

// biome-ignore format: a table reads best with one element a line
export const ELEMENTS: Readonly<Record<number, Element>> = {
  [EMPTY]:           { name: "empty",           tile: " ", canonical: " ", inLevels: true, traits: soft },
  [DIRT]:            { name: "dirt",            tile: ".", canonical: ".", inLevels: true, traits: soft },
  [STEEL]:           { name: "steel wall",      tile: "#", canonical: "W", inLevels: true, traits: wall | blastproof },
  [ROCK]:            { name: "rock",            tile: "O", canonical: "r", inLevels: true, traits: loose | round | pushable, turn: Turn.rest, becomes: FALLING_ROCK },
  [FALLING_ROCK]:    { name: "falling rock",    tile: "O", canonical: "R",                 traits: loose | falling, turn: Turn.fall, becomes: ROCK },
  [DIAMOND]:         { name: "diamond",         tile: "D", canonical: "d", inLevels: true, traits: loose | round | treasure, turn: Turn.rest, becomes: FALLING_DIAMOND },
  [FALLING_DIAMOND]: { name: "falling diamond", tile: "D", canonical: "D",                 traits: loose | falling | treasure, turn: Turn.fall, becomes: DIAMOND },
  [ENTRANCE]:        { name: "entrance",        tile: "P", canonical: "P", inLevels: true },
  [EXIT]:            { name: "exit",            tile: "X", canonical: "X", inLevels: true, traits: exit, turn: Turn.open, becomes: OPEN_EXIT },
  [OPEN_EXIT]:       { name: "open exit",       tile: "X", canonical: "Y",                 traits: exit },
  [DIGGER]:          { name: "digger",          tile: "P", canonical: "@",                 turn: Turn.dig },
  [BLAST_1]:         { name: "blast 1",         tile: "*", canonical: "1",                 traits: blast, turn: Turn.age, becomes: BLAST_2 },
  [BLAST_2]:         { name: "blast 2",         tile: "*", canonical: "2",                 traits: blast, turn: Turn.age, becomes: BLAST_3 },
  [BLAST_3]:         { name: "blast 3",         tile: "*", canonical: "3",                 traits: blast, turn: Turn.age, becomes: BLAST_4 },
  [BLAST_4]:         { name: "blast 4",         tile: "*", canonical: "4",                 traits: blast, turn: Turn.age, becomes: BLAST_5 },
  [BLAST_5]:         { name: "blast 5",         tile: "*", canonical: "5",                 traits: blast, turn: Turn.age, becomes: EMPTY },
  [WANDERER]:        { name: "wanderer",        tile: "E", canonical: "E", inLevels: true, traits: enemy, turn: Turn.wander },
  [CHASER]:          { name: "chaser",          tile: "C", canonical: "T", inLevels: true, traits: enemy, turn: Turn.chase },
};

/** One column of the table, indexed by code and mark together. Marked cells read as 0. */
function column(read: (element: Element) => number | undefined): Uint16Array {
  const values = new Uint16Array(2 * MARK);
  for (const [code, element] of Object.entries(ELEMENTS)) values[Number(code)] = read(element) ?? 0;
  return values;
}

const TRAITS = column((element) => element.traits);
const TURNS = column((element) => element.turn);
const BECOMES = column((element) => element.becomes);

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

export function otherForm(cell: number): number {
  return BECOMES[elementOf(cell)];
}

export function detailOf(cell: number): number {
  return cell >> 8;
}

export function cellOf(element: number, detail: number): number {
  return element | (detail << 8);
}
