import { RIGHT } from "../../core/direction.ts";
import { presenceOf } from "../../core/input.ts";
import { seedRandom } from "../../core/random.ts";
import { createState, type State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { firstFacing } from "./ghosts.ts";
import type { MazeLevel } from "./level.ts";
import { THEMES } from "./themes.ts";
import * as Var from "./variables.ts";

export function start(level: MazeLevel, inputs: Int32Array, seed: number): State {
  const state = createState(level.width, level.height, Var.VAR_COUNT);
  const { vars } = state;
  state.cells.set(level.cells);
  seedRandom(vars, seed);
  vars[Var.PLAYER_PACE] = level.playerPace;
  vars[Var.CHASE_PERCENT] = level.chasePercent;
  vars[Var.WEAK_TICKS] = level.weakTicks;
  vars[Var.TIMEOUT_TICK] = (level.time ?? 0) * TICKS_PER_SECOND;
  vars[Var.THEME] = THEMES.indexOf(level.theme);
  vars[Var.QUOTA] = level.quota;
  seatTeam(state, level, inputs);
  placeGhosts(state, level);
  return state;
}

/** The starts go to the taken seats in order, and each player after the first adds a life. */
function seatTeam({ vars }: State, { starts, lives }: MazeLevel, inputs: Int32Array): void {
  const seats = Array.from({ length: Var.MAZE_SEATS }, (_, seat) => seat);
  const team = seats.filter((seat) => presenceOf(inputs[seat]));
  [...team, ...seats.filter((seat) => !team.includes(seat))].forEach((seat, rank) => {
    vars[Var.PRESENCE + seat] = presenceOf(inputs[seat]);
    vars[Var.STATUS + seat] = rank < team.length ? Var.Status.alive : Var.Status.waiting;
    vars[Var.START + seat] = starts[rank] ?? starts[0];
    vars[Var.POSITION + seat] = vars[Var.START + seat];
    vars[Var.FACING + seat] = RIGHT;
  });
  vars[Var.LIVES] = lives + Math.max(0, team.length - 1);
}

function placeGhosts(state: State, { ghosts, ghostPace, hunterPace }: MazeLevel): void {
  const { vars } = state;
  vars[Var.GHOST_COUNT] = ghosts.length;
  vars[Var.GHOSTS_LEFT] = ghosts.length;
  ghosts.forEach(({ at, isHunter }, ghost) => {
    vars[Var.GHOST_POSITION + ghost] = at;
    vars[Var.GHOST_FACING + ghost] = firstFacing(state, at);
    vars[Var.GHOST_PACE + ghost] = isHunter ? hunterPace : ghostPace;
    vars[Var.GHOST_IS_HUNTER + ghost] = Number(isHunter);
  });
}
