import type { Problem } from "../../../core/level.ts";
import type { TileMap } from "../../../core/tile-map.ts";
import { DOOR, ELEMENTS, KEY, KEY_COLOURS, LINK_COUNT, LOCK, PLATE, TIMED_LINK } from "../elements.ts";

/** Each element, and one without which it does nothing. A timed door works without a plate. */
const NEEDS: readonly (readonly [number, number])[] = [
  ...Array.from({ length: LINK_COUNT }, (_, link) => [PLATE + link, DOOR + link] as const),
  ...Array.from({ length: TIMED_LINK }, (_, link) => [DOOR + link, PLATE + link] as const),
  ...KEY_COLOURS.flatMap((_, colour) => [
    [KEY + colour, LOCK + colour] as const,
    [LOCK + colour, KEY + colour] as const,
  ]),
];

/** A warning for each plate, door, key or lock whose other half is missing. */
export function unpairedTiles(map: TileMap): Problem[] {
  return NEEDS.flatMap((pair) => {
    const [element, needed] = pair.map((code) => ELEMENTS[code]);
    const at = map.tiles.indexOf(element.tile);
    if (at < 0 || map.tiles.includes(needed.tile)) return [];
    const message = `this ${element.name} ${map.spell(element.tile)} has no ${needed.name} ${map.spell(needed.tile)}`;
    return { message, ...map.placeOf(at) };
  });
}
