import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import { HEAD_VARIANTS, head } from "../diggers/heads.ts";
import type { Sprite, SpriteSheet } from "../sprite.ts";
import { lamplight } from "./effects/light.ts";
import { BLAST_VARIANTS, blast, Fire, fireball } from "./sprites/blasts.ts";
import { AMOEBA_FRAMES, amoeba, butterfly, firefly, WING_FRAMES } from "./sprites/creatures.ts";
import { daylight, EXIT_FRAMES, openExit, sunbeams } from "./sprites/doors.ts";
import { chaser, ENEMY_FRAMES, wanderer } from "./sprites/enemies.ts";
import { diamondBlast } from "./sprites/forming.ts";
import { ROCK_VARIANTS } from "./sprites/rock.ts";
import { MAGIC_FRAMES, magicWall } from "./sprites/walls.ts";
import type { Tiles } from "./terrain/tiles.ts";

type Piece = readonly [SpriteSheet, Sprite, variants: number];

/** Paints a sprite each time it is asked, of those that are slow or that have many variants, before play needs them. */
export function* rehearse({ sheet, scenery }: Tiles): Generator<unknown> {
  const { earth, rock } = scenery;
  const common: readonly Piece[] = [
    [sheet, lamplight, DIRECTION_COUNT],
    [sheet.fine, fireball, Object.keys(Fire).length],
    [sheet, earth.trim, 16 * earth.variety],
    [sheet, earth.mask, 16 * earth.variety],
    [sheet, blast, BLAST_VARIANTS],
    [sheet, diamondBlast, BLAST_VARIANTS],
    [sheet, rock, ROCK_VARIANTS],
    [sheet.fine, head, HEAD_VARIANTS],
    [sheet, daylight, 1],
    [sheet.fine, sunbeams, 1],
    [sheet, openExit, EXIT_FRAMES],
  ];
  const rare: readonly Piece[] = [
    [sheet, firefly, DIRECTION_COUNT * WING_FRAMES],
    [sheet, butterfly, DIRECTION_COUNT * WING_FRAMES],
    [sheet, wanderer, DIRECTION_COUNT * (ENEMY_FRAMES + 1)],
    [sheet, chaser, ENEMY_FRAMES],
    [sheet, magicWall, 2 * MAGIC_FRAMES + 1],
    [sheet, amoeba, AMOEBA_FRAMES << DIRECTION_COUNT],
  ];
  // Many caves have none of the rare ones, so only those that have been seen are painted.
  for (const [target, sprite, variants] of [...common, ...rare.filter(([, sprite]) => sheet.knows(sprite))]) {
    for (let variant = 0; variant < variants; variant++) yield target.get(sprite, variant);
  }
}
