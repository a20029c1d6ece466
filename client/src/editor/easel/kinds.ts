// What the palette offers. Tiles of one kind share their words, and differ in a facing, a link, a colour or a seat.

import type { EditorText } from "#shared/text/editor.ts";
import type { EditedGame } from "../draft/draft.ts";

type Words = EditorText["easel"];
export type Variety = keyof Words["varieties"];

export interface Kind {
  readonly id: keyof Words["kinds"];
  readonly tiles: string;
  readonly variety?: Variety;
}

export interface Group {
  readonly id: keyof Words["groups"];
  readonly kinds: readonly Kind[];
}

/** In the order of the links, so that a tile's index is its link. */
export const PLATE_TILES = "ijkz";
export const DOOR_TILES = "IJKZ";

function group(id: Group["id"], ...kinds: (readonly [Kind["id"], string, Variety?])[]): Group {
  return { id, kinds: kinds.map(([kind, tiles, variety]) => ({ id: kind, tiles, variety })) };
}

// biome-ignore format: a table reads best with one group a line
export const GROUPS: Readonly<Record<EditedGame, readonly Group[]>> = {
  cave: [
    group("ground", ["empty", " "], ["dirt", "."], ["brick", "B"], ["steel", "#"], ["rock", "O"], ["diamond", "D"], ["entrance", "P"], ["exit", "X"]),
    group("dangers", ["firefly", "^v<>", "facing"], ["butterfly", "nu()", "facing"], ["wanderer", "E"], ["chaser", "C"], ["amoeba", "A"]),
    group("teamwork", ["plate", "ijk", "link"], ["timerPlate", "z"], ["door", "IJK", "link"], ["timedDoor", "Z"], ["key", "ryt", "colour"], ["lock", "RYT", "colour"], ["heavyBoulder", "W"], ["start", "2345678", "seat"]),
    group("oddities", ["magicWall", "M"], ["slime", "S"], ["expandingWall", "-|+", "spread"], ["voodoo", "V"], ["grave", "G"], ["hiddenExit", "H"], ["blast", "*"], ["diamondBlast", "$"], ["formingRock", "&"], ["formingSteel", "%"]),
  ],
  maze: [
    group("ground", ["wall", "#"], ["path", " "], ["coin", "."], ["bigCoin", "O"], ["tunnel", "T"], ["player", "P"], ["start", "234", "seat"]),
    group("dangers", ["ghost", "G"], ["hunter", "H"]),
  ],
};

/** Other ways to write a tile, which the palette does not repeat. */
export const SPELLINGS: Readonly<Record<EditedGame, Readonly<Partial<Record<string, string>>>>> = {
  cave: {},
  maze: { o: "O", E: "G", C: "H" },
};

export function tilesOf(game: EditedGame): string[] {
  return GROUPS[game].flatMap(({ kinds }) => kinds.flatMap(({ tiles }) => [...tiles]));
}

/** Its name, and its line on what it does. */
export function describeTile(game: EditedGame, written: string, words: Words): { name: string; text: string } {
  const tile = SPELLINGS[game][written] ?? written;
  const kind = GROUPS[game].flatMap(({ kinds }) => kinds).find(({ tiles }) => tiles.includes(tile));
  if (!kind) return { name: words.unknownTile(tile), text: "" };
  const [name, text] = words.kinds[kind.id];
  const variety = kind.variety && words.varieties[kind.variety][kind.tiles.indexOf(tile)];
  return { name: variety ? words.withVariety(name, variety) : name, text };
}
