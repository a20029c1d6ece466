// The cave's things as pictures among the page's text.

import { TIMED_LINK } from "#shared/games/cave/elements.ts";
import { paintDigger } from "../diggers/portrait.ts";
import { placed } from "../pen.ts";
import { paintSprite, type Sprite } from "../sprite.ts";
import { heavyBoulder } from "./sprites/boulder.ts";
import { amoeba, amoebaVariant, butterfly, firefly, voodoo } from "./sprites/creatures.ts";
import { closedExit, openExit } from "./sprites/doors.ts";
import { chaser, wanderer } from "./sprites/enemies.ts";
import { key, keyVariant, lock } from "./sprites/keys.ts";
import { door, doorVariant, plate } from "./sprites/machines.ts";
import { diamond } from "./sprites/objects.ts";
import { lantern } from "./sprites/rescue.ts";
import { expandingWall, magicWall, magicWallVariant, slime } from "./sprites/walls.ts";
import { mine } from "./themes/mine.ts";

const SPRITES = {
  diamond,
  rock: mine.rock,
  dirt: mine.clod,
  exit: closedExit,
  openExit,
  wanderer,
  chaser,
  firefly,
  butterfly,
  amoeba: (pen) => amoeba(pen, amoebaVariant(3, 15)),
  magicWall: (pen) => magicWall(pen, magicWallVariant("active", 0)),
  slime,
  expandingWall,
  voodoo,
  heavyBoulder,
  plate: (pen) => placed(pen, 1.5, 3.4, 0, 0.9, () => plate(pen, 0)),
  door,
  timedDoor: (pen) => door(pen, doorVariant(TIMED_LINK, 0, false)),
  redKey: (pen) => key(pen, keyVariant(0, 0)),
  yellowKey: (pen) => key(pen, keyVariant(1, 0)),
  tealKey: (pen) => key(pen, keyVariant(2, 0)),
  lock,
  lantern,
} satisfies Record<string, Sprite>;

/** A number is the digger of that seat. */
export type Subject = number | keyof typeof SPRITES;

export function paintPortrait(canvas: HTMLCanvasElement, sizePx: number, subject: Subject): void {
  if (typeof subject === "number") paintDigger(canvas, sizePx, subject);
  else paintSprite(canvas, sizePx, SPRITES[subject]);
}
