// The stack, the warning above it, and what becomes of it when the round ends.

import type { Outcome } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import { cellAt, EMPTY, WELL_HEIGHT } from "#shared/games/well/stack.ts";
import type { Painter } from "../painter.ts";
import { fill, line } from "../pen.ts";
import { SPRITE_UNITS } from "../sprite.ts";
import { glaze, lookOf } from "./gems.ts";

/** Shorter than the wait for the result's card. */
const SWEEP_MS = 620;
const PULSE_MS = 1100;

export interface Ending {
  readonly outcome: Outcome;
  readonly ageMs: number;
}

/** A lost stack turns to stone from the top down. A light runs up one that is won. */
export function drawStack(
  painter: Painter,
  state: State,
  columns: number,
  liftOf: (y: number) => number,
  ending?: Ending,
): void {
  const swept = ending ? (WELL_HEIGHT * ending.ageMs) / SWEEP_MS : 0;
  const isWon = ending?.outcome === "won";
  for (let y = 0; y < WELL_HEIGHT; y++) {
    const lift = liftOf(y);
    const shine = isWon ? 1 - Math.abs(WELL_HEIGHT + 3 - swept - y) / 3 : 0;
    for (let x = 0; x + 1 <= columns; x++) {
      const cell = state.cells[cellAt(x, y)];
      if (cell === EMPTY) continue;
      const place = { x, y: y - lift };
      painter.sprite(...lookOf(cell, x, y, !isWon && y < swept), place);
      if (shine > 0) painter.sprite(glaze, 0, place, 0.7 * shine);
    }
  }
}

/** A red light over the rows where pieces enter. `danger` runs from 0 to 1. */
export function drawWarning(painter: Painter, columns: number, danger: number, clockMs: number): void {
  const { context } = painter;
  const width = columns * SPRITE_UNITS;
  painter.inCell({ x: -0.5, y: -0.5 }, () => {
    context.globalAlpha = (0.4 + 0.6 * danger) * (0.8 + 0.2 * Math.cos((2 * Math.PI * clockMs) / PULSE_MS));
    const light = context.createLinearGradient(0, 0, 0, 5 * SPRITE_UNITS);
    light.addColorStop(0, "#ff3b30a0");
    light.addColorStop(1, "#ff3b3000");
    fill(context, light, `M0 0h${width}v${5 * SPRITE_UNITS}H0z`);
    context.setLineDash([10, 6]);
    line(context, "#ff9484", 2, `M3 ${2 * SPRITE_UNITS}H${width}`);
  });
}
