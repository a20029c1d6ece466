import { Events } from "../../core/events.ts";
import { below, seedRandom } from "../../core/random.ts";
import { createState, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { startBag } from "./bag.ts";
import { enter } from "./entering.ts";
import type { WellLevel } from "./level.ts";
import { spreadRubble } from "./rubble.ts";
import { followPresence, isPlaying, teamSize } from "./seats.ts";
import { cellAt, EMPTY, GRID_WIDTH, RUBBLE, SOLO_WIDTH, WELL_HEIGHT, widthFor } from "./stack.ts";
import { FIRST_PACE, IS_DIG, QUOTA, TIMEOUT_TICK, VAR_COUNT, WELL_SEATS, WIDTH } from "./variables.ts";

export function start(level: WellLevel, inputs: Int32Array, seed: number): State {
  const state = createState(GRID_WIDTH, WELL_HEIGHT, VAR_COUNT);
  const { vars } = state;
  seedRandom(vars, seed);
  vars[QUOTA] = level.quota;
  vars[IS_DIG] = Number(level.isDig);
  vars[FIRST_PACE] = level.pace;
  vars[TIMEOUT_TICK] = (level.time ?? 0) * TICKS_PER_SECOND;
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

/** In the middle of a wider well, or in a dig to the left of the shafts, with its rubble carried on to the walls. */
function layDrawn(state: State, drawn: WellLevel["drawn"]): void {
  const { cells, vars } = state;
  const left = vars[IS_DIG] ? 0 : (vars[WIDTH] - SOLO_WIDTH) / 2;
  for (const [index, row] of drawn.entries()) {
    const y = WELL_HEIGHT - drawn.length + index;
    if (row.includes(RUBBLE)) spreadRubble(state, y, 0, vars[WIDTH]);
    cells.set(row, cellAt(left, y));
  }
}

/** Each row has one gap by chance, never right above the last. */
function layRubble(state: State, rows: number): void {
  const { cells, vars } = state;
  const width = vars[WIDTH];
  let gap = below(vars, width);
  for (let y = WELL_HEIGHT - 1; y >= WELL_HEIGHT - rows; y--) {
    spreadRubble(state, y, 0, width);
    cells[cellAt(gap, y)] = EMPTY;
    gap = (gap + 1 + below(vars, width - 1)) % width;
  }
}
