// What goes along with a digger: the key that it carries, and the stars that it sees.

import type { Point } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import { outlined, star } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";
import { key, keyVariant } from "../sprites/keys.ts";

const STAR_COUNT = 4;

const stunStar: Sprite = spanning(0.4, (pen) => outlined(pen, "#fff07a", star(16, 16, 5, 4.6, 2.2)));

/** At its back, clear of its face and of what is above it. */
export function drawCarriedKey(painter: Painter, colour: number, isLeft: boolean, place: Point, clockMs: number): void {
  painter.inCell(place, () => {
    if (isLeft) painter.context.scale(-1, 1);
    painter.part(key, keyVariant(colour, 0), -15, 1 + 1.2 * Math.sin(clockMs / 240), 1, 0.75);
  });
}

export function drawStunStars(painter: Painter, place: Point, clockMs: number): void {
  painter.inCell(place, () => {
    for (let index = 0; index < STAR_COUNT; index++) {
      const angle = 0.5 + clockMs / 260 + (2 * Math.PI * index) / STAR_COUNT;
      painter.part(stunStar, 0, 16 * Math.cos(angle), -14 + 4 * Math.sin(angle), 0, 1 + 0.2 * Math.sin(angle));
    }
  });
}
