// The elements that a BDCFF file may name. A cave that names any other is refused.

import { DOWN, LEFT, RIGHT, UP } from "../../../../core/direction.ts";
import * as Element from "../../elements.ts";

type Entry = [name: string, element: number];

const facings = (name: string, first: number): Entry[] =>
  Object.entries({ u: UP, d: DOWN, l: LEFT, r: RIGHT }).map(([letter, direction]) => [
    name + letter,
    first + direction,
  ]);

const stages = (name: string, first: number, count: number): Entry[] =>
  Array.from({ length: count }, (_, stage) => [name + (stage + 1), first + stage]);

/** In a map, each of these is its canonical character unless `[mapcodes]` says otherwise. */
const WITH_MAP_CODE: readonly Entry[] = [
  ["space", Element.EMPTY],
  ["dirt", Element.DIRT],
  ["wall", Element.BRICK],
  ["steelwall", Element.STEEL],
  ["magicwall", Element.MAGIC_WALL],
  ["boulder", Element.ROCK],
  ["boulderf", Element.FALLING_ROCK],
  ["diamond", Element.DIAMOND],
  ["diamondf", Element.FALLING_DIAMOND],
  ["inbox", Element.ENTRANCE],
  ["outbox", Element.EXIT],
  ["hiddenoutbox", Element.HIDDEN_EXIT],
  ...facings("firefly", Element.FIREFLY),
  ...facings("butterfly", Element.BUTTERFLY),
  ["amoeba", Element.AMOEBA],
  ["slime", Element.SLIME],
  ["hexpandingwall", Element.SIDEWAYS_WALL],
  ["vexpandingwall", Element.UPRIGHT_WALL],
  ["expandingwall", Element.FOUR_WAY_WALL],
  ["dummy", Element.VOODOO],
  ["gravestone", Element.GRAVE],
];

const BY_NAME: ReadonlyMap<string, number> = new Map([
  ...WITH_MAP_CODE,
  ["outboxopen", Element.OPEN_EXIT],
  ["hiddenoutboxopen", Element.OPEN_HIDDEN_EXIT],
  ...stages("explosion", Element.BLAST, 5),
  ...stages("diamondbirth", Element.DIAMOND_BLAST, 5),
  ...stages("boulderbirth", Element.FORMING_ROCK, 4),
  ...stages("steelwallbirth", Element.FORMING_STEEL, 4),
]);

export const BUILT_IN_MAP_CODES: ReadonlyMap<string, number> = new Map(
  WITH_MAP_CODE.map(([, element]) => [Element.ELEMENTS[element].canonical, element]),
);

export function elementNamed(name: string): number | undefined {
  return BY_NAME.get(name.toLowerCase());
}
