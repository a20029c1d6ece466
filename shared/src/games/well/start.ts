import { Events } from "../../core/events.ts";
import { below, seedRandom } from "../../core/random.ts";
import { createState, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { startBag } from "./bag.ts";
import { enter } from "./entering.ts";
import type { WellLevel } from "./level.ts";
import { followPresence, isPlaying } from "./seats.ts";
import { cellAt, EMPTY, GRID_WIDTH, RUBBLE, SOLO_WIDTH, WELL_HEIGHT } from "./stack.ts";
import { FIRST_PACE, IS_DIG, LAST_TICK, QUOTA, VAR_COUNT, WELL_SEATS, WIDTH } from "./variables.ts";
import { fitWidthToTeam } from "./width.ts";

export function start(level: WellLevel, inputs: Int32Array, seed: number): State {
  const state = createState(GRID_WIDTH, WELL_HEIGHT, VAR_COUNT);
  const { vars } = state;
  seedRandom(vars, seed);
  vars[QUOTA] = level.quota;
  vars[IS_DIG] = Number(level.isDig);
  vars[FIRST_PACE] = level.pace;
  vars[LAST_TICK] = (level.time ?? 0) * TICKS_PER_SECOND;
  vars[WIDTH] = SOLO_WIDTH;
  for (let seat = 0; seat < WELL_SEATS; seat++) {
    startBag(vars, seat);
    followPresence(state, seat, inputs[seat]);
  }
  layDrawn(state, level.drawn);
  layRubble(state, level.rubbleRows);
  const untold = new Events(state);
  fitWidthToTeam(state, untold);
  for (let seat = 0; seat < WELL_SEATS; seat++) if (isPlaying(state, seat)) enter(state, seat, untold);
  return state;
}

function layDrawn({ cells }: State, drawn: readonly number[]): void {
  const top = WELL_HEIGHT - drawn.length / SOLO_WIDTH;
  for (const [i, cell] of drawn.entries()) cells[cellAt(i % SOLO_WIDTH, top + Math.floor(i / SOLO_WIDTH))] = cell;
}

/** Each row has one gap, never right above the last. */
function layRubble({ cells, vars }: State, rows: number): void {
  let gap = below(vars, SOLO_WIDTH);
  for (let y = WELL_HEIGHT - 1; y >= WELL_HEIGHT - rows; y--) {
    cells.fill(RUBBLE, cellAt(0, y), cellAt(SOLO_WIDTH, y));
    cells[cellAt(gap, y)] = EMPTY;
    gap = (gap + 1 + below(vars, SOLO_WIDTH - 1)) % SOLO_WIDTH;
  }
}
