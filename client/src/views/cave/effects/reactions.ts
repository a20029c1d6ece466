// Which flourishes follow which event.

import { UP } from "#shared/core/direction.ts";
import { DIAMOND_BLAST } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { puff, spark, sparkle } from "../../bits.ts";
import { Face, head, headVariant } from "../../diggers/heads.ts";
import { burst, type Effect, fade, ripple, shrink, swell } from "../../effects.ts";
import type { Point } from "../../geometry.ts";
import { SEAT_COLOURS } from "../../seat-colours.ts";
import { Fire, fireball } from "../sprites/blasts.ts";
import { KEY_PAINTS, padlock } from "../sprites/keys.ts";
import { LINK_COLOURS } from "../sprites/machines.ts";
import { diamond } from "../sprites/objects.ts";
import { heart } from "../sprites/rescue.ts";
import type { Scenery } from "../themes/scenery.ts";

export interface Happening {
  readonly kind: number;
  readonly place: Point;
  readonly detail: number;
  readonly stepMs: number;
  readonly scenery: Scenery;
}

/** What has left the grid, on its way out of the picture. */
export function remainsOf({ kind, place, detail, stepMs, scenery }: Happening): Effect[] {
  if (kind === CaveEvent.dug) return [shrink(scenery.clod, place, detail, stepMs)];
  if (kind === CaveEvent.collected) return [shrink(diamond, place, UP, 1.5 * stepMs)];
  if (kind === CaveEvent.exited) return [fade(head, headVariant(detail, Face.blinking), place, 700, 1)];
  if (kind === CaveEvent.unlocked) return [fade(padlock, detail, place, 600, 1.2)];
  if (kind === CaveEvent.rescued) return [fade(heart, 1, { ...place, y: place.y - 0.7 }, 1200, 0.6)];
  return [];
}

/** Flying bits and fireballs, which a calm picture does without. */
export function flourishesOf({ kind, place, detail, scenery }: Happening): Effect[] {
  switch (kind) {
    case CaveEvent.dug:
      return [burst(scenery.crumb, place, { count: 4, reach: 0.8, drop: 0.6 })];
    case CaveEvent.landed:
      return [burst(puff, { x: place.x, y: place.y + 0.4 }, { count: 3, reach: 0.65, drop: -0.25 })];
    case CaveEvent.collected:
    case CaveEvent.milled:
    case CaveEvent.keyTaken:
      return [burst(sparkle, place, { count: 6, reach: 1.1, drop: -0.3 })];
    case CaveEvent.exploded:
      return [
        swell(fireball, detail === DIAMOND_BLAST ? Fire.cold : Fire.hot, place, 2.2),
        burst(detail === DIAMOND_BLAST ? sparkle : spark, place, { count: 10, reach: 3, drop: 0.7 }),
      ];
    case CaveEvent.died:
      return [fade(head, headVariant(detail, Face.effort), place, 1000, 1.8)];
    case CaveEvent.penalised:
    case CaveEvent.squashed:
      return [burst(puff, place, { count: 8, reach: 1, drop: -0.3 })];
    case CaveEvent.entered:
      return [ripple(SEAT_COLOURS[detail], place, 1.5, 500), burst(puff, place, { count: 8, reach: 1, drop: 0 })];
    case CaveEvent.exitOpened:
      return [ripple("#b8ffc0", place, 7, 1100), burst(sparkle, place, { count: 12, reach: 2.5, drop: 0 })];
    case CaveEvent.exited:
      return [burst(sparkle, place, { count: 12, reach: 1.8, drop: -0.5 })];
    case CaveEvent.doorOpened:
      return [ripple(LINK_COLOURS[detail], place, 1.4, 450)];
    case CaveEvent.unlocked:
      return [ripple(KEY_PAINTS[detail], place, 1.4, 450), burst(puff, place, { count: 8, reach: 1, drop: 0.3 })];
    case CaveEvent.strained:
      return [burst(puff, { x: place.x, y: place.y + 0.4 }, { count: 2, reach: 0.7, drop: -0.2 })];
    case CaveEvent.rescued:
      return [
        ripple("#fff3cf", place, 3, 800),
        { ...burst(heart, place, { count: 9, reach: 2.2, drop: -0.9 }), durationMs: 1100 },
        burst(sparkle, place, { count: 10, reach: 2.6, drop: 0 }),
      ];
    default:
      return [];
  }
}
