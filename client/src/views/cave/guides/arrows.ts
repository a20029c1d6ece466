// Badges at the edge of a pane that point to what is out of sight.

import { MAX_SEATS } from "#shared/core/input.ts";
import { badgePlace } from "../../badge-place.ts";
import { Face, head, headVariant } from "../../diggers/heads.ts";
import { type Box, overlap, type Point } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import { fill, line, outlined, oval, placed } from "../../pen.ts";
import { SEAT_COLOURS } from "../../seat-colours.ts";
import { type Sprite, spanning } from "../../sprite.ts";
import { closedExit, openExit } from "../sprites/doors.ts";
import { lantern } from "../sprites/rescue.ts";

/** What an arrow can point to, numbered on from the seats. A seat's lantern is `lantern + seat`. */
export const Goal = { closedExit: MAX_SEATS, openExit: MAX_SEATS + 1, lantern: MAX_SEATS + 2 } as const;
export const GOAL_COLOURS: readonly string[] = [...SEAT_COLOURS, "#e6dcc6", "#4cf582", ...SEAT_COLOURS];

export interface Target {
  /** A seat or a `Goal`. */
  readonly goal: number;
  readonly place: Point;
}

const badge: Sprite = (pen, goal) => {
  fill(pen, "#1b1016e0", oval(16, 16, 15.5));
  line(pen, GOAL_COLOURS[goal], 1.8, oval(16, 16, 14));
  if (goal >= Goal.lantern) {
    placed(pen, 2.4, 2.4, 0, 0.85, () => lantern(pen, goal - Goal.lantern));
    return;
  }
  placed(pen, 5.4, goal < MAX_SEATS ? 7 : 5.4, 0, 0.66, () => {
    if (goal < MAX_SEATS) head(pen, headVariant(goal, Face.ahead));
    else (goal === Goal.openExit ? openExit : closedExit)(pen, 0);
  });
};

const pointer: Sprite = spanning(0.7, (pen, goal) => outlined(pen, GOAL_COLOURS[goal], "M10.5 7l12 9-12 9q3-9 0-18z"));

/** `minimap` is in pixels. A badge that it would cover goes above or below it. */
export function drawArrows(
  painter: Painter,
  targets: readonly Target[],
  minimap: Box | undefined,
  clockMs: number,
): void {
  const { cellPx, topPx, pane } = painter.framing;
  for (const { goal, place: target } of targets) {
    let place = badgePlace(painter.visible, target);
    if (!place) continue;
    const angle = Math.atan2(target.y - place.y, target.x - place.x);
    if (minimap && overlap(minimap, painter.boxOf(place))) {
      const isAtTop = minimap.y < pane.y + pane.height / 2;
      const yPx = isAtTop ? minimap.y + minimap.height + 0.4 * cellPx : minimap.y - 1.4 * cellPx;
      place = { x: place.x, y: (yPx - topPx) / cellPx };
    }
    const scale = goal === Goal.openExit || goal >= Goal.lantern ? 1.15 + 0.1 * Math.sin(clockMs / 160) : 0.95;
    const reach = 19 * scale;
    painter.inCell(place, () => {
      painter.part(pointer, goal, reach * Math.cos(angle), reach * Math.sin(angle), angle, scale);
      painter.part(badge, goal, 0, 0, 0, scale);
    });
  }
}
