import type { Point } from "../../geometry.ts";
import type { Ornament } from "../../ornaments.ts";
import { placed } from "../../pen.ts";
import { randomFrom } from "../../scatter.ts";
import type { Sprite } from "../../sprite.ts";
import type { Layer } from "../terrain/layers.ts";

export const FIND_VARIETY = 12;

/** All that a theme decides. Diggers, diamonds and creatures look the same everywhere. */
export interface Scenery {
  readonly backWall: Sprite;
  readonly earth: Layer;
  readonly brick: Layer;
  readonly bedrock: Layer;
  /** What is now and then buried in the earth. */
  readonly find: Sprite;
  readonly rock: Sprite;
  /** Earth as it is dug. */
  readonly clod: Sprite;
  readonly crumb: Sprite;
  /** What floats in the air, and its speed in cells a second. */
  readonly mote: Sprite;
  readonly wind: Point;
  /** Each material as one `#rrggbb`, for maps. */
  readonly colours: Readonly<Record<"air" | "earth" | "brick" | "bedrock" | "rock", string>>;
}

/** Each may reach 11 units from the origin. */
export function findsOf(...ornaments: readonly Ornament[]): Sprite {
  return (pen, variant) => {
    const random = randomFrom(variant);
    const draw = (): void => ornaments[variant % ornaments.length](pen, random);
    placed(pen, 12 + 8 * random(), 12 + 8 * random(), 2 * random() - 1, 0.8 + 0.25 * random(), draw);
  };
}
