// The team on the deck: each digger beside a tray with the next piece, right above where that will enter.

import { RIGHT } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { nextKind } from "#shared/games/well/falling.ts";
import { shapeOf } from "#shared/games/well/pieces.ts";
import { isPlaying, laneColumn } from "#shared/games/well/seats.ts";
import { Face } from "../diggers/heads.ts";
import { AT_EASE, type Deed, type Pose, poseOf } from "../diggers/pose.ts";
import { drawDigger } from "../diggers/puppet.ts";
import type { Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { fill, INK, line } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { SPRITE_UNITS, type Sprite, spanning } from "../sprite.ts";
import { boundsOf } from "./falling.ts";
import { gem } from "./gems.ts";
import { PLANK } from "./shaft.ts";

const PREVIEW_SCALE = 0.62;
const DIGGER_SCALE = 1.4;
/** From the middle of the tray, in cells. */
const DIGGER_OFFSET = -2.15;
const AWAY_OPACITY = 0.35;
const HOP_MS = 420;
const TRAY = "M-24-9h80q5 0 5 5v40q0 5-5 5h-80q-5 0-5-5V-4q0-5 5-5z";

export type Mood = "easy" | "worried" | "cheering" | "beaten";

/** The variant is twice the seat, and one more for a player at this screen. */
const tray: Sprite = spanning(3.2, (pen, variant) => {
  const [colour, isOwn] = [SEAT_COLOURS[variant >> 1], variant & 1];
  line(pen, isOwn ? "#ffffff" : INK, isOwn ? 6.5 : 5, TRAY);
  fill(pen, "#120e17", TRAY);
  line(pen, colour, isOwn ? 3.6 : 2, TRAY);
});

/** The middle of a seat's lane, in cells from the left wall. */
export function middleOfLane(state: State, seat: number): number {
  return (laneColumn(state, seat, 0) + laneColumn(state, seat, 2)) / 2;
}

export function drawPreview(painter: Painter, state: State, seat: number, isOwn: boolean, middle: number): void {
  const place = { x: middle - 0.5, y: -1.58 };
  const kind = nextKind(state, seat);
  const shape = shapeOf(kind, 0);
  const { x, y, width, height } = boundsOf(shape);
  const unitsOf = (offset: number, span: number): number => SPRITE_UNITS * PREVIEW_SCALE * (offset + 0.5 - span / 2);
  painter.sprite(tray, 2 * seat + Number(isOwn), place);
  painter.inCell(place, () => {
    if (!isPlaying(state, seat)) painter.context.globalAlpha = AWAY_OPACITY;
    for (const cell of shape) {
      painter.part(gem, kind, unitsOf(cell.x - x, width), unitsOf(cell.y - y, height), 0, PREVIEW_SCALE);
    }
  });
}

export function drawPlayer(painter: Painter, state: State, seat: number, pose: Pose, middle: number): void {
  const { context } = painter;
  const place: Point = { x: middle + DIGGER_OFFSET - 0.5, y: -1 - PLANK / SPRITE_UNITS };
  const { x, y, width } = painter.boxOf(place);
  context.save();
  if (!isPlaying(state, seat)) context.globalAlpha = AWAY_OPACITY;
  // It grows from its feet.
  context.transform(
    DIGGER_SCALE,
    0,
    0,
    DIGGER_SCALE,
    (1 - DIGGER_SCALE) * (x + width / 2),
    (1 - DIGGER_SCALE) * (y + width),
  );
  drawDigger(painter, seat, pose, false, place);
  context.restore();
}

/** `swingAgeMs` is nothing unless the digger is swinging its pick. */
export function poseFor(
  mood: Mood,
  swingAgeMs: number | undefined,
  seat: number,
  nowMs: number,
  isCalm: boolean,
): Pose {
  const doing = (deed: Deed): Pose =>
    poseOf({ deed, direction: RIGHT, isLeft: false, ageMs: swingAgeMs ?? 0 }, seat, nowMs, isCalm);
  if (mood === "beaten") return doing("reeling");
  if (mood === "cheering") {
    const hop = isCalm ? 0 : 4 * Math.abs(Math.sin((Math.PI * nowMs) / HOP_MS + seat));
    return {
      ...AT_EASE,
      face: Face.blinking,
      hop,
      pick: 0.3,
      frontHand: { x: 13, y: -3 },
      backHand: { x: -13, y: -5 },
    };
  }
  if (swingAgeMs !== undefined) return doing("digging");
  return mood === "worried" ? { ...doing("standing"), face: Face.worried, squash: 0.07 } : doing("standing");
}
