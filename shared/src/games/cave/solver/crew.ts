import { DIRECTION_COUNT, opposite } from "../../../core/direction.ts";
import { cave } from "../cave.ts";
import { directionOf, isGrab, moveOf, WAIT } from "../controls.ts";
import { DIGGER, detailOf, is } from "../elements.ts";
import { DOOMED, POSITION, STATUS, Status } from "../variables.ts";
import { DONE, type Errand } from "./errand.ts";
import { DETOURS, fidget, type Outlook, pressOn } from "./ideas.ts";
import { moveIn, withMove } from "./trail.ts";
import type { Trial } from "./trial.ts";

const MOST_LEG_STEPS = 48;
const MOST_DODGES = 6;
const IDEAS_TRIED = 3;

/** Sends the diggers on errands. Where one would die, it takes back a few steps and tries a dodge. */
export class Crew {
  /** Out of 8: how often a digger heads straight for a diamond or the exit. */
  greed = 0;
  private readonly errands: (Errand | undefined)[];

  constructor(
    private readonly trial: Trial,
    private readonly outlook: Outlook,
  ) {
    this.errands = Array.from({ length: trial.players }, () => undefined);
  }

  forgetErrands(): void {
    this.errands.fill(undefined);
  }

  /** Plays until an errand ends, or the round does. Says whether the team is still in the running. */
  playLeg(): boolean {
    const { trial } = this;
    this.handOutErrands();
    let dodges = 0;
    for (let steps = 0; steps < MOST_LEG_STEPS; steps++) {
      const teamMove = this.nextTeamMove();
      if (steps > 0 && teamMove === WAIT && this.errands.every((errand) => !errand)) break;
      trial.play(teamMove);
      while (this.fallenSeat() !== undefined) {
        if (++dodges > MOST_DODGES) return false;
        this.dodge(dodges);
      }
      if (cave.outcome(trial.state) !== "playing") return cave.outcome(trial.state) === "won";
      if (trial.players > 1 && steps >= 3 && this.errands.includes(undefined)) break;
    }
    return !trial.state.vars[DOOMED];
  }

  private handOutErrands(): void {
    const { vars } = this.trial.state;
    const { outlook, errands } = this;
    for (let seat = 0; seat < errands.length; seat++) {
      if (errands[seat] || vars[STATUS + seat] !== Status.alive) continue;
      const at = vars[POSITION + seat];
      if (outlook.dice.below(8) < this.greed) errands[seat] = pressOn(outlook, at);
      for (let tries = 0; tries < IDEAS_TRIED; tries++) errands[seat] ??= outlook.dice.pick(DETOURS)(outlook, at);
      errands[seat] ??= fidget(outlook, at);
    }
  }

  private nextTeamMove(): number {
    const { vars } = this.trial.state;
    let teamMove = WAIT;
    for (let seat = 0; seat < this.errands.length; seat++) {
      const move = this.errands[seat]?.nextMove(vars[POSITION + seat]) ?? DONE;
      if (move === DONE) this.errands[seat] = undefined;
      else teamMove = withMove(teamMove, seat, move);
    }
    return this.errands.length > 1 ? this.giveWay(teamMove) : teamMove;
  }

  /** A digger with nothing to do swaps places with one who wants to get by. */
  private giveWay(wishes: number): number {
    let teamMove = wishes;
    for (let seat = 0; seat < this.errands.length; seat++) {
      const move = moveIn(wishes, seat);
      if (move === WAIT || isGrab(move)) continue;
      const ahead = this.outlook.ways.beside(this.trial.state.vars[POSITION + seat], directionOf(move));
      if (!is(ahead, DIGGER) || moveIn(teamMove, detailOf(ahead)) !== WAIT) continue;
      teamMove = withMove(teamMove, detailOf(ahead), moveOf(opposite(directionOf(move)), false));
    }
    return teamMove;
  }

  private fallenSeat(): number | undefined {
    const { vars } = this.trial.state;
    for (let seat = 0; seat < this.errands.length; seat++) if (vars[STATUS + seat] === Status.down) return seat;
    return undefined;
  }

  /** Each further try goes back further. */
  private dodge(tries: number): void {
    const { dice } = this.outlook;
    const seat = this.fallenSeat() ?? 0;
    const undone = this.trial.undo(2 + dice.below(tries));
    let move = WAIT;
    for (let steps = 1 + dice.below(undone + 1); steps > 0 && this.fallenSeat() === undefined; steps--) {
      if (dice.below(3) > 0) move = moveOf(dice.below(DIRECTION_COUNT), false);
      this.trial.play(withMove(WAIT, seat, move));
    }
  }
}
