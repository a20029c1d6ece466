// What the team shares: quota, score and lives, and how its round ends.

import { OUTCOMES, type Outcome } from "../../core/game.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { secondsLeft } from "./clock.ts";
import { setTimer, timeLeft } from "./timers.ts";
import * as Var from "./variables.ts";

export const FOLLOW_TICKS = 10 * TICKS_PER_SECOND;
/** The last living digger's player may have left by mistake, which must not lose the round. */
const REJOIN_GRACE_TICKS = 5 * TICKS_PER_SECOND;
const FOLLOWER_POINTS = 50;
const MAX_SCORE = 999_999_999;

const PLAYING = OUTCOMES.indexOf("playing");
const WON = OUTCOMES.indexOf("won");
const DEAD = OUTCOMES.indexOf("dead");
const TIMEOUT = OUTCOMES.indexOf("timeout");

export function outcomeOf({ vars }: State): Outcome {
  return OUTCOMES[vars[Var.OUTCOME]];
}

export function isOver({ vars }: State): boolean {
  return vars[Var.OVER] !== 0;
}

export function collectDiamond({ vars }: State): void {
  addPoints(vars, vars[vars[Var.QUOTA_MET] ? Var.EXTRA_DIAMOND_POINTS : Var.DIAMOND_POINTS]);
  vars[Var.DIAMONDS]++;
  if (vars[Var.DIAMONDS] === vars[Var.QUOTA]) vars[Var.QUOTA_MET] = 1;
}

export function recordExit(state: State, seat: number): void {
  if (isAnyoneOut(state)) addPoints(state.vars, FOLLOWER_POINTS);
  state.vars[Var.STATUS + seat] = Var.Status.out;
}

/** Whether a digger is in the cave, or may yet enter it. */
export function canAnyoneDig(state: State): boolean {
  const { vars } = state;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const status = vars[Var.STATUS + seat];
    const isFinished = status === Var.Status.out || (status === Var.Status.down && vars[Var.LIVES] === 0);
    if (vars[Var.PRESENCE + seat] ? !isFinished : hasJustLeft(state, seat)) return true;
  }
  return false;
}

export function hasJustLeft({ vars, tick }: State, seat: number): boolean {
  return vars[Var.LIFTED_TICK + seat] !== 0 && tick < vars[Var.LIFTED_TICK + seat] + REJOIN_GRACE_TICKS;
}

/** Ends every step, when the cave's time is `now`. Time runs out first, even on a digger who has just left. */
export function decideOutcome(state: State, now: number, isLossDue: boolean): void {
  const { vars, tick } = state;
  if (vars[Var.OUTCOME] === PLAYING) {
    if (timeLeft(vars, Var.CLOCK, now) === 0) vars[Var.OUTCOME] = TIMEOUT;
    else if (isAnyoneOut(state) || (vars[Var.WINS_AT_QUOTA] && vars[Var.QUOTA_MET])) win(state, now);
    else if (isLossDue && !canAnyoneDig(state) && isAnyoneSeated(state)) vars[Var.OUTCOME] = DEAD;
    else return;
  }
  const othersMayFollow = vars[Var.OUTCOME] === WON && !vars[Var.WINS_AT_QUOTA] && canAnyoneDig(state);
  if (!othersMayFollow || tick >= vars[Var.WON_TICK] + FOLLOW_TICKS) vars[Var.OVER] = 1;
}

/** Stops the clock, and pays for what is left on it. */
function win(state: State, now: number): void {
  const { vars, tick } = state;
  vars[Var.OUTCOME] = WON;
  vars[Var.WON_TICK] = tick;
  setTimer(vars, Var.CLOCK, timeLeft(vars, Var.CLOCK, now));
  addPoints(vars, vars[Var.SECOND_POINTS] * secondsLeft(state, tick));
}

function addPoints(vars: Int32Array, points: number): void {
  vars[Var.SCORE] = Math.min(Math.max(vars[Var.SCORE] + points, -MAX_SCORE), MAX_SCORE);
}

function isAnyoneOut({ vars }: State): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (vars[Var.STATUS + seat] === Var.Status.out) return true;
  return false;
}

function isAnyoneSeated({ vars }: State): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (vars[Var.PRESENCE + seat]) return true;
  return false;
}
