import { DIRECTION_COUNT, opposite } from "../../../core/direction.ts";
import { countOf } from "../census.ts";
import { directionOf, isGrab, moveOf, WAIT } from "../controls.ts";
import { DIGGER, detailOf, is, Trait } from "../elements.ts";
import { NO_SEAT } from "../seats.ts";
import { isOnPlate } from "../surroundings.ts";
import { DOOMED, STATUS, Status } from "../variables.ts";
import { DONE, type Errand, type Idea, type Outlook } from "./errand.ts";
import { repertoireFor } from "./ideas/repertoire.ts";
import { fidget, linger, pressOn } from "./ideas/roaming.ts";
import { heave } from "./ideas/teamwork.ts";
import { moveIn, withMove } from "./trail.ts";
import type { Trial } from "./trial.ts";

export const GREEDIEST = 8;
const MAX_LEG_STEPS = 48;
/** In a team, so that there is not a leg for every digger's every errand. */
const MIN_LEG_STEPS = 3;
const MAX_DODGES = 6;
const IDEAS_TRIED = 3;

/** Sends the diggers on errands. Where one would die, it takes back a few steps and tries a dodge. */
export class Crew {
  /** Out of GREEDIEST: how often a digger heads straight for a diamond or the exit. */
  greed = 0;
  /** Lets diggers die, since a blast or a comeback at the start may be the only way on. */
  isReckless = false;
  private readonly errands: (Errand | undefined)[];
  private readonly repertoire: readonly Idea[];
  private readonly canHeave: boolean;

  constructor(
    private readonly trial: Trial,
    private readonly outlook: Outlook,
  ) {
    this.errands = Array.from({ length: trial.players }, () => undefined);
    this.repertoire = repertoireFor(trial.state);
    this.canHeave = trial.players > 1 && countOf(trial.state, Trait.heavy) > 0;
  }

  /** The last leg ended only because it was long. */
  get isMidErrand(): boolean {
    return this.busyCount() === this.errands.length;
  }

  forgetErrands(): void {
    this.errands.fill(undefined);
  }

  /** Plays until an errand ends. Says whether the round goes on. */
  playLeg(): boolean {
    const { trial, errands } = this;
    if (this.canHeave && this.outlook.dice.oneIn(6)) this.pairUp();
    for (let seat = 0; seat < errands.length; seat++) errands[seat] ??= this.errandFor(seat);
    const busy = this.busyCount();
    let dodges = 0;
    for (let steps = 0; steps < MAX_LEG_STEPS && trial.isPlaying; steps++) {
      const teamMove = this.nextTeamMove();
      if (steps > 0 && this.busyCount() === 0 && busy > 0) break;
      trial.play(teamMove);
      while (!this.isReckless && this.fallenSeat() !== NO_SEAT) {
        if (++dodges > MAX_DODGES) return false;
        this.dodge(this.fallenSeat(), dodges);
      }
      if (steps >= MIN_LEG_STEPS && this.busyCount() < Math.max(1, busy)) break;
    }
    return trial.isPlaying && !trial.state.vars[DOOMED];
  }

  private errandFor(seat: number): Errand | undefined {
    const { trial, outlook } = this;
    const { ways, dice } = outlook;
    if (!trial.isAlive(seat)) return undefined;
    const at = trial.positionOf(seat);
    ways.seat = seat;
    const isTeam = trial.players > 1;
    if (isTeam && isOnPlate(trial.state, at) && !dice.oneIn(4)) return linger(outlook, at);
    let errand = dice.below(GREEDIEST) < this.greed ? pressOn(outlook, at) : undefined;
    // A teammate who keeps still spoils nothing for the others.
    if (isTeam && dice.oneIn(4)) errand ??= linger(outlook, at);
    for (let tries = 0; tries < IDEAS_TRIED; tries++) errand ??= dice.pick(this.repertoire)(outlook, at);
    return errand ?? fidget(outlook, at);
  }

  private pairUp(): void {
    const { trial, errands, outlook } = this;
    const front = outlook.dice.below(trial.players);
    const back = (front + 1 + outlook.dice.below(trial.players - 1)) % trial.players;
    if (!trial.isAlive(front) || !trial.isAlive(back) || errands[front]?.hasCue || errands[back]?.hasCue) return;
    const pair = heave(outlook, front, back);
    if (pair) [errands[front], errands[back]] = pair;
  }

  private nextTeamMove(): number {
    let teamMove = WAIT;
    for (let seat = 0; seat < this.errands.length; seat++) teamMove = withMove(teamMove, seat, this.nextMove(seat));
    return this.errands.length > 1 ? this.giveWay(teamMove) : teamMove;
  }

  private nextMove(seat: number): number {
    const { trial, errands, outlook } = this;
    const at = trial.positionOf(seat);
    outlook.ways.seat = seat;
    if (!trial.isAlive(seat)) errands[seat] = undefined;
    for (let errand = errands[seat]; errand; errand = errands[seat]) {
      const move = errand.nextMove(at);
      if (move !== DONE) return move;
      errands[seat] = errand.sequel?.(outlook, at);
    }
    return WAIT;
  }

  /** A digger who is waiting swaps places with one who wants to get by. */
  private giveWay(wishes: number): number {
    let teamMove = wishes;
    for (let seat = 0; seat < this.errands.length; seat++) {
      const move = moveIn(wishes, seat);
      if (move === WAIT || isGrab(move)) continue;
      const ahead = this.outlook.ways.beside(this.trial.positionOf(seat), directionOf(move));
      if (!is(ahead, DIGGER) || moveIn(teamMove, detailOf(ahead)) !== WAIT) continue;
      teamMove = withMove(teamMove, detailOf(ahead), moveOf(opposite(directionOf(move)), false));
    }
    return teamMove;
  }

  private busyCount(): number {
    let count = 0;
    for (const errand of this.errands) if (errand) count++;
    return count;
  }

  private fallenSeat(): number {
    const { vars } = this.trial.state;
    for (let seat = 0; seat < this.errands.length; seat++) if (vars[STATUS + seat] === Status.down) return seat;
    return NO_SEAT;
  }

  /** Each further try may go further back. */
  private dodge(seat: number, tries: number): void {
    const { trial } = this;
    const { dice } = this.outlook;
    const undone = trial.undo(2 + dice.below(tries));
    let move = WAIT;
    for (
      let steps = 1 + dice.below(undone + 1);
      steps > 0 && trial.isPlaying && this.fallenSeat() === NO_SEAT;
      steps--
    ) {
      if (!dice.oneIn(3)) move = moveOf(dice.below(DIRECTION_COUNT), false);
      trial.play(withMove(WAIT, seat, move));
    }
  }
}
