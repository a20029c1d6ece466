// The cave's things as pictures among the page's text.

import { paint } from "../sprite.ts";
import { digger, diggerVariant, FACING_RIGHT, Pose } from "./figure-sprites.ts";
import { diamond, rock } from "./object-sprites.ts";

/** A number is the digger of that seat. */
export type Subject = number | "diamond" | "rock";

export function paintPortrait(canvas: HTMLCanvasElement, sizePx: number, subject: Subject): void {
  if (typeof subject === "number") paint(canvas, sizePx, digger, diggerVariant(subject, FACING_RIGHT, Pose.standing));
  else paint(canvas, sizePx, { diamond, rock }[subject], 0);
}
