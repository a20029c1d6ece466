import type { Events } from "../../core/events.ts";
import { heldOf, Presence, presenceOf, pressedOf } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { BIG_COIN, isCoin, isOpen, neighbour } from "./cells.ts";
import { isStepTick } from "./clock.ts";
import { MazeEvent } from "./events.ts";
import { notePress, steer } from "./steering.ts";
import { takeCoin } from "./team.ts";
import * as Var from "./variables.ts";

/** A press turns the player on the tick that it comes; the move waits for the end of the step. */
export function playSeat(state: State, events: Events, seat: number, input: number): void {
  const { vars } = state;
  notePress(state, seat, pressedOf(input));
  if (vars[Var.STATUS + seat] !== Var.Status.alive) return;
  if (presenceOf(input) === Presence.away) {
    vars[Var.IS_MOVING + seat] = 0;
    return;
  }
  if (isStepTick(state) || pressedOf(input)) steer(state, seat, heldOf(input));
  if (isStepTick(state) && vars[Var.IS_MOVING + seat]) move(state, events, seat);
}

function move(state: State, events: Events, seat: number): void {
  const { vars } = state;
  const from = vars[Var.POSITION + seat];
  const direction = vars[Var.FACING + seat];
  if (!isOpen(state, from, direction)) {
    vars[Var.IS_MOVING + seat] = 0;
    return;
  }
  const to = neighbour(state, from, direction);
  vars[Var.POSITION + seat] = to;
  vars[Var.CAME + seat] = direction;
  vars[Var.MOVED_TICK + seat] = state.tick;
  if (isCoin(state.cells[to])) eatCoin(state, events, seat, to);
}

function eatCoin(state: State, events: Events, seat: number, at: number): void {
  const { vars } = state;
  const isBig = state.cells[at] === BIG_COIN;
  if (isBig) vars[Var.RECOVERY_TICK] = state.tick + vars[Var.WEAK_TICKS];
  takeCoin(state, at);
  vars[Var.COINS_EATEN + seat]++;
  events.add(isBig ? MazeEvent.bigCoin : MazeEvent.coin, at, seat);
}
