// The well widens at once for a newcomer. It narrows after one has left only when the strip is as a
// newcomer would get it and no row would be filled, so that coming and going gains nothing.

import type { Events } from "../../core/events.ts";
import type { State } from "../../core/state.ts";
import { detailOf, WellEvent } from "./events.ts";
import { isFalling, shapeAt } from "./falling.ts";
import { CELLS_A_PIECE } from "./pieces.ts";
import { rubbleIn, spreadRubble } from "./rubble.ts";
import { teamSize } from "./seats.ts";
import { cellAt, EMPTY, hasRubble, isRowFull, STRIP_WIDTH, WELL_HEIGHT, widthFor } from "./stack.ts";
import { WELL_SEATS, WIDTH, X } from "./variables.ts";

export function fitWidthToTeam(state: State, events: Events): void {
  const { vars } = state;
  const before = vars[WIDTH];
  const wanted = widthFor(teamSize(state));
  if (wanted > before) widen(state, wanted);
  while (wanted < vars[WIDTH] && canNarrow(state, vars[WIDTH] - STRIP_WIDTH)) narrow(state, vars[WIDTH] - STRIP_WIDTH);
  if (vars[WIDTH] !== before) events.add(WellEvent.resized, 0, detailOf(0, vars[WIDTH]));
}

function widen(state: State, width: number): void {
  const { vars } = state;
  for (let y = 0; y < WELL_HEIGHT; y++) {
    if (hasRubble(state, y)) spreadRubble(state, y, vars[WIDTH], width);
  }
  vars[WIDTH] = width;
}

function narrow({ cells, vars }: State, width: number): void {
  for (let y = 0; y < WELL_HEIGHT; y++) cells.fill(EMPTY, cellAt(width, y), cellAt(vars[WIDTH], y));
  vars[WIDTH] = width;
}

function canNarrow(state: State, width: number): boolean {
  const { cells, vars } = state;
  for (let y = WELL_HEIGHT - 1; y >= 0; y--) {
    if (isRowFull(state, y, width)) return false;
    const isRubble = hasRubble(state, y);
    for (let x = width; x < vars[WIDTH]; x++) {
      if (cells[cellAt(x, y)] !== (isRubble ? rubbleIn(state, x) : EMPTY)) return false;
    }
  }
  for (let seat = 0; seat < WELL_SEATS; seat++) {
    if (!isFalling(state, seat)) continue;
    for (let i = 0; i < CELLS_A_PIECE; i++) if (vars[X + seat] + shapeAt(state, seat)[i].x >= width) return false;
  }
  return true;
}
