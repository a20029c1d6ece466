// The maze's things as pictures among the page's text.

import { DOWN } from "#shared/core/direction.ts";
import { placed } from "../pen.ts";
import { prepare, type Sprite } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { bigCoin, coin } from "./sprites/coins.ts";
import { ghostVariant, hunter, Mood, wisp } from "./sprites/ghosts.ts";
import { player, playerVariant } from "./sprites/players.ts";

/** Each with the scale at which it fills a picture. */
const PORTRAITS = {
  coin: [coin, 0, 2.4],
  bigCoin: [bigCoin, 0, 1.1],
  wisp: [wisp, ghostVariant(Mood.strong, DOWN, 0), 0.74],
  hunter: [hunter, ghostVariant(Mood.strong, DOWN, 0), 0.7],
  weakGhost: [wisp, ghostVariant(Mood.weak, DOWN, 0), 0.95],
} as const satisfies Record<string, Portrait>;

type Portrait = readonly [Sprite, variant: number, scale: number];

/** A number is the player of that seat. */
export type Subject = number | keyof typeof PORTRAITS;

export function paintPortrait(canvas: HTMLCanvasElement, sizePx: number, subject: Subject): void {
  const isPlayer = typeof subject === "number";
  const [sprite, variant, scale]: Portrait = isPlayer ? [player, playerVariant(subject, 2), 0.76] : PORTRAITS[subject];
  const pen = contextOf(canvas);
  prepare(pen, sizePx);
  const corner = 16 * (1 - scale);
  placed(pen, corner + (isPlayer ? 2 : 0), corner + (scale < 0.8 ? 2.5 : 0), 0, scale, () => sprite(pen, variant));
}
