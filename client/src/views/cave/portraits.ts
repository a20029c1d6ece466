// The cave's things as pictures among the page's text.

import { paint } from "../sprite.ts";
import { amoeba, butterfly, firefly, voodoo } from "./creature-sprites.ts";
import { chaser, digger, diggerVariant, FACING_RIGHT, Pose, wanderer } from "./figure-sprites.ts";
import { diamond, rock } from "./object-sprites.ts";
import { dirt, closedExit as exit, openExit } from "./terrain-sprites.ts";
import { expandingWall, magicWall, slime } from "./wall-sprites.ts";

const CREATURES = { wanderer, chaser, firefly, butterfly, amoeba, voodoo };
const SPRITES = { ...CREATURES, diamond, rock, dirt, exit, openExit, magicWall, slime, expandingWall };

/** A number is the digger of that seat. */
export type Subject = number | keyof typeof SPRITES;

export function paintPortrait(canvas: HTMLCanvasElement, sizePx: number, subject: Subject): void {
  if (typeof subject === "number") paint(canvas, sizePx, digger, diggerVariant(subject, FACING_RIGHT, Pose.standing));
  else paint(canvas, sizePx, SPRITES[subject], 0);
}
