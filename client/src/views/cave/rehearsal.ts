import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import type { Sprite } from "../sprite.ts";
import { HEAD_VARIANTS, head } from "./diggers/heads.ts";
import { lamplight } from "./effects/light.ts";
import { BLAST_VARIANTS, blast, Fire, fireball } from "./sprites/blasts.ts";
import { daylight, sunbeams } from "./sprites/doors.ts";
import { diamondBlast } from "./sprites/forming.ts";
import { ROCK_VARIANTS } from "./sprites/rock.ts";
import type { Tiles } from "./terrain/tiles.ts";

/** Paints a sprite each time it is asked, of those that are slow or that come many at once, before play needs them. */
export function* rehearse({ sheet, scenery }: Tiles): Generator<unknown> {
  const sprites: readonly (readonly [Sprite, number])[] = [
    [lamplight, DIRECTION_COUNT],
    [blast, BLAST_VARIANTS],
    [diamondBlast, BLAST_VARIANTS],
    [scenery.earth.trim, 16 * scenery.earth.variety],
    [scenery.earth.mask, 16 * scenery.earth.variety],
    [scenery.rock, ROCK_VARIANTS],
    [daylight, 1],
  ];
  for (const fire of Object.values(Fire)) yield sheet.fine.get(fireball, fire);
  yield sheet.fine.get(sunbeams, 0);
  for (let variant = 0; variant < HEAD_VARIANTS; variant++) yield sheet.fine.get(head, variant);
  for (const [sprite, count] of sprites)
    for (let variant = 0; variant < count; variant++) yield sheet.get(sprite, variant);
}
