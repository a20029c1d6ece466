import type { State } from "#shared/core/state.ts";
import type { Player } from "#shared/net/protocol.ts";
import type { Overlay } from "../game-view.ts";
import type { Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { INK } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";

/** With smaller cells, a player cannot be found without one. */
const PINNED_BELOW_CSS_PX = 10;
const RADIUS_CSS_PX = 7;

/** A ring in each player's colour, on a level that is seen from far away. */
export class Pins implements Overlay {
  constructor(private readonly players: () => readonly Pick<Player, "seat">[]) {}

  draw(painter: Painter, _state: State, placeOf: (seat: number) => Point): void {
    const { context } = painter;
    const { cellPx } = painter.framing;
    const unitPx = window.devicePixelRatio;
    if (cellPx >= PINNED_BELOW_CSS_PX * unitPx) return;
    for (const { seat } of this.players()) {
      const { x, y } = painter.boxOf(placeOf(seat));
      context.beginPath();
      context.arc(x + cellPx / 2, y + cellPx / 2, cellPx / 2 + RADIUS_CSS_PX * unitPx, 0, 2 * Math.PI);
      Object.assign(context, { strokeStyle: INK, lineWidth: 6 * unitPx }).stroke();
      Object.assign(context, { strokeStyle: SEAT_COLOURS[seat], lineWidth: 3 * unitPx }).stroke();
    }
  }
}
