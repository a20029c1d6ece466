import { Events } from "../../core/events.ts";
import { below, seedRandom } from "../../core/random.ts";
import { createState, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { startBag } from "./bag.ts";
import { enter } from "./entering.ts";
import type { WellLevel } from "./level.ts";
import { followPresence, isPlaying, teamSize } from "./seats.ts";
import { cellAt, EMPTY, GRID_WIDTH, RUBBLE, SOLO_WIDTH, WELL_HEIGHT, widthFor } from "./stack.ts";
import { FIRST_PACE, IS_DIG, LAST_TICK, QUOTA, VAR_COUNT, WELL_SEATS, WIDTH } from "./variables.ts";

export function start(level: WellLevel, inputs: Int32Array, seed: number): State {
  const state = createState(GRID_WIDTH, WELL_HEIGHT, VAR_COUNT);
  const { vars } = state;
  seedRandom(vars, seed);
  vars[QUOTA] = level.quota;
  vars[IS_DIG] = Number(level.isDig);
  vars[FIRST_PACE] = level.pace;
  vars[LAST_TICK] = (level.time ?? 0) * TICKS_PER_SECOND;
  for (let seat = 0; seat < WELL_SEATS; seat++) {
    startBag(vars, seat);
    followPresence(state, seat, inputs[seat]);
  }
  vars[WIDTH] = widthFor(teamSize(state));
  layDrawn(state, level.drawn);
  layRubble(state, level.rubbleRows);
  const untold = new Events(state);
  for (let seat = 0; seat < WELL_SEATS; seat++) if (isPlaying(state, seat)) enter(state, seat, untold);
  return state;
}

/** In the middle of a wider well, with its rubble carried on to the walls. */
function layDrawn({ cells, vars }: State, drawn: WellLevel["drawn"]): void {
  for (const [index, row] of drawn.entries()) {
    const y = WELL_HEIGHT - drawn.length + index;
    if (row.includes(RUBBLE)) cells.fill(RUBBLE, cellAt(0, y), cellAt(vars[WIDTH], y));
    cells.set(row, cellAt((vars[WIDTH] - SOLO_WIDTH) / 2, y));
  }
}

/** Each row has one gap, never right above the last. */
function layRubble({ cells, vars }: State, rows: number): void {
  const width = vars[WIDTH];
  let gap = below(vars, width);
  for (let y = WELL_HEIGHT - 1; y >= WELL_HEIGHT - rows; y--) {
    cells.fill(RUBBLE, cellAt(0, y), cellAt(width, y));
    cells[cellAt(gap, y)] = EMPTY;
    gap = (gap + 1 + below(vars, width - 1)) % width;
  }
}
