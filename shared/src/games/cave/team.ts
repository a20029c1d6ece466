// What the team shares: quota, score and lives, and how its round ends.

import { OUTCOMES } from "../../core/game.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { secondsLeft } from "./clock.ts";
import {
  DIAMONDS,
  LIFTED_TICK,
  LIVES,
  OUTCOME,
  OVER,
  QUOTA,
  QUOTA_MET,
  SCORE,
  SEATED,
  STATUS,
  Status,
  WON_TICK,
} from "./variables.ts";

export const FOLLOW_TICKS = 10 * TICKS_PER_SECOND;
/** A reload by the last living digger's player must not lose the round. */
const REJOIN_GRACE_TICKS = 5 * TICKS_PER_SECOND;
export const Points = { diamond: 10, extraDiamond: 25, secondLeft: 1, follower: 50 } as const;

const PLAYING = OUTCOMES.indexOf("playing");
const WON = OUTCOMES.indexOf("won");
const DEAD = OUTCOMES.indexOf("dead");
const TIMEOUT = OUTCOMES.indexOf("timeout");

export function collectDiamond({ vars }: State): void {
  vars[SCORE] += vars[QUOTA_MET] ? Points.extraDiamond : Points.diamond;
  vars[DIAMONDS]++;
  if (vars[DIAMONDS] === vars[QUOTA]) vars[QUOTA_MET] = 1;
}

export function recordExit(state: State, seat: number): void {
  if (isAnyoneOut(state)) state.vars[SCORE] += Points.follower;
  state.vars[STATUS + seat] = Status.out;
}

/** Whether a digger is in the cave, or may yet enter it. */
export function canAnyoneDig({ vars, tick }: State): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const status = vars[STATUS + seat];
    const isFinished = status === Status.out || (status === Status.down && vars[LIVES] === 0);
    const hasJustLeft = vars[LIFTED_TICK + seat] !== 0 && tick < vars[LIFTED_TICK + seat] + REJOIN_GRACE_TICKS;
    if (vars[SEATED + seat] ? !isFinished : hasJustLeft) return true;
  }
  return false;
}

/** Runs at the end of every tick. Time runs out first, even on a digger who has just left. */
export function decideOutcome(state: State): void {
  const { vars, tick } = state;
  if (vars[OUTCOME] === PLAYING) {
    if (secondsLeft(state, tick) === 0) {
      vars[OUTCOME] = TIMEOUT;
    } else if (isAnyoneOut(state)) {
      vars[OUTCOME] = WON;
      vars[WON_TICK] = tick;
      vars[SCORE] += Points.secondLeft * secondsLeft(state, tick);
    } else if (isAnyoneSeated(state) && !canAnyoneDig(state)) {
      vars[OUTCOME] = DEAD;
    }
  }
  const othersMayFollow = vars[OUTCOME] === WON && tick < vars[WON_TICK] + FOLLOW_TICKS && canAnyoneDig(state);
  if (vars[OUTCOME] !== PLAYING && !othersMayFollow) vars[OVER] = 1;
}

function isAnyoneOut({ vars }: State): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (vars[STATUS + seat] === Status.out) return true;
  return false;
}

function isAnyoneSeated({ vars }: State): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (vars[SEATED + seat]) return true;
  return false;
}
