// The diggers who wait for a rescue: each one's lantern, and its ghost.

import { MAX_SEATS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { awaitsRescue, carriesLantern, isGhost, RESCUE_TICKS, returnTickOf } from "#shared/games/cave/rescue.ts";
import { POSITION } from "#shared/games/cave/variables.ts";
import { drawCountdown } from "../countdown.ts";
import { clamp, type Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { INK } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import type { Motion } from "./motion.ts";
import { ghost, lantern, lanternLight } from "./sprites/rescue.ts";

const GHOST_OPACITY = 0.85;
/** A ghost at its own lantern hovers this far above it, so that both show. */
const HOVER_CELLS = 0.95;

export interface Fallen {
  readonly seat: number;
  readonly lantern: Point;
  /** None in the first second. */
  readonly ghost: Point | undefined;
  readonly isLeft: boolean;
  readonly isCarrying: boolean;
  /** How much of the wait is left, from 1 to 0. */
  readonly share: number;
}

/** Only a confirmed death counts. The rest is as on show, so that your own ghost answers at once. */
export function fallenOf(confirmed: State | undefined, motion: Motion, nowMs: number): Fallen[] {
  const { state, ghosts } = motion;
  const fallen: Fallen[] = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!confirmed || !awaitsRescue(confirmed, seat) || !awaitsRescue(state, seat)) continue;
    const place = ghosts.placeOf(seat, nowMs);
    const isCarrying = carriesLantern(state, seat);
    fallen.push({
      seat,
      lantern: isCarrying ? place : motion.cellPlace(state.vars[POSITION + seat]),
      ghost: isGhost(state, seat) ? place : undefined,
      isLeft: ghosts.isLeft(seat),
      isCarrying,
      share: clamp((returnTickOf(state, seat) - state.tick) / RESCUE_TICKS, 0, 1),
    });
  }
  return fallen;
}

export function drawLanternLight(painter: Painter, { seat, lantern: place }: Fallen, clockMs: number): void {
  painter.context.globalCompositeOperation = "lighter";
  painter.sprite(lanternLight, seat, place, 0.8 + 0.2 * Math.sin(clockMs / 260));
  painter.context.globalCompositeOperation = "source-over";
}

export function drawFallen(painter: Painter, fallen: Fallen, clockMs: number): void {
  const { seat, lantern: place, share } = fallen;
  const swing = 0.14 * Math.sin(clockMs / 300);
  if (!fallen.isCarrying && painter.shows(place, 1)) {
    painter.inCell(place, () => {
      dimBehind(painter);
      painter.part(lantern, seat, 0, 0, swing, 1.05);
    });
    drawCountdown(painter, place, `${SEAT_COLOURS[seat]}f0`, 18, share);
  }
  if (fallen.ghost) drawGhost(painter, fallen, fallen.ghost, swing);
}

/** A rock or a diamond may lie in the lantern's cell. It still shows, but the lantern stands out. */
function dimBehind({ context }: Painter): void {
  context.beginPath();
  context.arc(0, 0, 18, 0, 2 * Math.PI);
  context.fillStyle = `${INK}30`;
  context.fill();
}

function drawGhost(painter: Painter, fallen: Fallen, { x, y }: Point, swing: number): void {
  const { context } = painter;
  const { seat, isLeft, isCarrying } = fallen;
  const nearness = isCarrying ? 0 : Math.max(0, 1 - Math.hypot(x - fallen.lantern.x, y - fallen.lantern.y));
  painter.inCell({ x, y: y - HOVER_CELLS * nearness + 0.4 * swing }, () => {
    if (isLeft) context.scale(-1, 1);
    context.globalAlpha = GHOST_OPACITY;
    painter.part(ghost, seat);
    context.globalAlpha = 1;
    if (isCarrying) painter.part(lantern, seat, 15, 7, swing, 0.85);
  });
}
