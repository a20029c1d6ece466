// The well's own effects.

import type { Shape } from "#shared/games/well/pieces.ts";
import { WELL_HEIGHT } from "#shared/games/well/stack.ts";
import { sparkle } from "../bits.ts";
import type { Effect } from "../effects.ts";
import type { Point } from "../geometry.ts";
import { INK, line } from "../pen.ts";
import { randomFrom } from "../scatter.ts";
import { type Sprite, spanning } from "../sprite.ts";
import { undersideOf } from "./falling.ts";
import { GEMS, glaze, shard } from "./gems.ts";
import { WALL } from "./layout.ts";

/** The trail of a hard drop, which ends where the piece is now. */
export function streak(colour: string, shape: Shape, place: Point, rows: number): Effect {
  return {
    place,
    durationMs: 220,
    draw(painter, progress): void {
      const { context } = painter;
      for (const { x, y } of undersideOf(shape)) {
        const foot = painter.boxOf({ x: place.x + x, y: place.y + y });
        const height = rows * (1 - progress) * foot.height;
        const trail = context.createLinearGradient(0, foot.y, 0, foot.y - height);
        trail.addColorStop(0, `${colour}90`);
        trail.addColorStop(1, `${colour}00`);
        context.fillStyle = trail;
        context.fillRect(foot.x + 0.12 * foot.width, foot.y - height, 0.76 * foot.width, height);
      }
    },
  };
}

/** Cells that fade from a look that they had. */
export function afterimage(cells: readonly (Point & { look: [Sprite, number] })[], opacity: number): Effect {
  return {
    place: cells[0],
    durationMs: 160,
    draw(painter, progress): void {
      for (const cell of cells) painter.sprite(...cell.look, cell, opacity * (1 - progress));
    },
  };
}

/** Full rows, which turn to light and melt away from `middle` outward. */
export function melt(rows: readonly number[], columns: number, middle: number, isSoft: boolean): Effect {
  return {
    place: { x: 0, y: rows[0] },
    durationMs: 240,
    draw(painter, progress): void {
      painter.context.globalAlpha = isSoft ? 0.3 : 0.9;
      for (let x = 0; x < columns; x++) {
        const size = Math.min(1, 1.4 - 2.4 * progress + Math.abs(x - middle) / columns);
        if (size <= 0) continue;
        for (const y of rows) painter.inCell({ x, y }, () => painter.part(glaze, 0, 0, 0, 0, size));
      }
      painter.context.globalAlpha = 1;
    },
  };
}

/** Splinters of gem and sparks, thrown up from along a row. `force` is 1 for a single row. */
export function shower(y: number, columns: number, force: number): Effect {
  const random = randomFrom(y);
  const bits = Array.from({ length: Math.round(columns * Math.sqrt(force)) }, (_, index) => ({
    x: random() * (columns - 1),
    drift: 3 * (random() - 0.5),
    lift: (2 + 4 * random()) * (1 + force / 2),
    index,
  }));
  return {
    place: { x: 0, y },
    durationMs: 560 + 90 * force,
    draw(painter, progress): void {
      for (const { x, drift, lift, index } of bits) {
        const place = { x: x + drift * progress, y: y - lift * progress + (4 + 2 * force) * progress ** 2 };
        if (index % 3 === 0) painter.sprite(sparkle, 0, place, 1 - progress ** 3);
        else painter.sprite(shard, index % GEMS.length, place, 1 - progress ** 3);
      }
    },
  };
}

/** The variant is the points. */
const figure: Sprite = spanning(2.5, (pen, points) => {
  Object.assign(pen, { font: "900 30px system-ui, sans-serif", textAlign: "center", lineWidth: 7, strokeStyle: INK });
  pen.fillStyle = points > 9 ? "#ffd95a" : "#fffdf2";
  pen.strokeText(`+${points}`, 16, 27);
  pen.fillText(`+${points}`, 16, 27);
});

/** What a clear scored, larger the more that is. When calm it stands still. */
export function award(points: number, place: Point, isCalm: boolean): Effect {
  return {
    place,
    durationMs: 800 + 30 * points,
    draw(painter, progress): void {
      const arrival = isCalm ? 0 : Math.max(0, 1 - 7 * progress);
      const scale = (0.75 + 0.28 * Math.sqrt(points)) * (1 + Math.sin(Math.PI * arrival) / 3 - arrival ** 2);
      painter.inCell({ x: place.x, y: place.y - (isCalm ? 0 : 1.5 * progress) }, () => {
        painter.context.globalAlpha = Math.min(1, 4 * (1 - progress));
        painter.part(figure, points, 0, 0, 0, scale);
      });
    },
  };
}

const chevron: Sprite = (pen) => {
  line(pen, INK, 7, "M10 12l6 7 6-7");
  line(pen, "#ffd95a", 4, "M10 12l6 7 6-7");
};

/** Arrows that race down both walls when the pace quickens. */
export function rush(columns: number): Effect {
  return {
    place: { x: 0, y: 0 },
    durationMs: 1100,
    draw(painter, progress): void {
      for (let i = 0; i < 8; i++) {
        const y = (WELL_HEIGHT + 6) * progress - 0.7 * i;
        if (y < 0 || y > WELL_HEIGHT - 1) continue;
        for (const x of [-WALL, 2 * columns + WALL]) painter.sprite(chevron, 0, { x: (x - 1) / 2, y }, 1 - i / 8);
      }
    },
  };
}
