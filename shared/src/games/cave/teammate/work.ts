// What a computer teammate does when nobody needs it: diamonds, keys and the exit.

import { secondsLeft } from "../clock.ts";
import { DIAMOND, elementOf, has, is, KEY, LOCK, Trait } from "../elements.ts";
import { NOWHERE, stepsBetween } from "../grid.ts";
import { canUnlock } from "../keys.ts";
import { isOnPlate } from "../surroundings.ts";
import { outcomeOf } from "../team.ts";
import { CARRIED_KEY, QUOTA_MET, SECOND, STEP_LENGTH } from "../variables.ts";
import { BLOCKED } from "./chart.ts";
import { Obstacles } from "./obstacles.ts";
import { type Outlook, STAY, type Wish, walkTo } from "./outlook.ts";

/** In steps: how much further it goes for a diamond that no teammate is nearer to, and for the one it has set out for. */
const SHARING_STEPS = 12;
const LOYALTY_STEPS = 4;
/** Once the quota is met, it goes this far for more while it waits for people. */
const EXTRA_DIAMOND_STEPS = 14;
const SPARE_SECONDS = 10;
const HELD_OPEN_STEPS = 24;
const COMPANY_CELLS = 3;

export class Work {
  private prize = NOWHERE;
  private readonly obstacles: Obstacles;

  constructor(private readonly outlook: Outlook) {
    this.obstacles = new Obstacles(outlook);
  }

  /** Makes for an open exit, unless that is better left to people. */
  leave(isInvited: boolean): Wish | undefined {
    const { state, chart, company } = this.outlook;
    const exit = state.vars[QUOTA_MET] ? chart.best(this.isExit) : NOWHERE;
    if (exit === NOWHERE) return undefined;
    const isTime = isInvited || !company.hasHuman || outcomeOf(state) === "won" || this.isHeldOpenForIt(exit);
    return isTime ? walkTo(this.outlook, exit) : undefined;
  }

  /** Makes for an open exit if the time left allows for nothing else, or the people have gone through it. */
  rush(): Wish | undefined {
    const { state, chart, company } = this.outlook;
    const { vars } = state;
    const wish = vars[QUOTA_MET] ? walkTo(this.outlook, chart.best(this.isExit)) : undefined;
    if (outcomeOf(state) === "won" && !company.mates.some(({ isHuman }) => isHuman)) return wish;
    const seconds = ((wish?.moves.length ?? 0) * vars[STEP_LENGTH]) / vars[SECOND];
    return secondsLeft(state, state.tick) <= 1.5 * seconds + SPARE_SECONDS ? wish : undefined;
  }

  carryOn(): Wish {
    const { outlook } = this;
    const { state, chart } = outlook;
    const isQuotaMet = state.vars[QUOTA_MET] !== 0;
    const exit = isQuotaMet ? chart.best(this.isExit) : NOWHERE;
    const lock = state.vars[CARRIED_KEY + outlook.company.self.seat] ? chart.best(this.isOwnLock) : NOWHERE;
    if (lock !== NOWHERE) return walkTo(outlook, lock) ?? STAY;

    const keys = this.wantedKeys();
    const isPrize = (at: number): boolean => is(state.cells[at], DIAMOND) || keys.includes(state.cells[at]);
    const reluctanceAt = (at: number): number | false => isPrize(at) && this.reluctanceAt(at);
    this.prize = isQuotaMet ? chart.best((at) => keys.includes(state.cells[at])) : chart.best(reluctanceAt);
    if (this.prize === NOWHERE && exit !== NOWHERE) this.prize = chart.best(reluctanceAt, EXTRA_DIAMOND_STEPS);
    if (this.prize !== NOWHERE) return walkTo(outlook, this.prize) ?? STAY;
    if (exit !== NOWHERE) return this.keepNear(exit);

    const isWanted = (at: number): boolean =>
      isQuotaMet ? this.isExit(at) || keys.includes(state.cells[at]) : isPrize(at);
    return this.obstacles.tackle(isWanted) ?? this.keepCompany();
  }

  private readonly isExit = (at: number): boolean => has(this.outlook.state.cells[at], Trait.exit);

  private readonly isOwnLock = (at: number): boolean => {
    const { state, company } = this.outlook;
    return canUnlock(state, company.self.seat, state.cells[at]);
  };

  private reluctanceAt(at: number): number {
    const { state, company } = this.outlook;
    const { self, mates } = company;
    const steps = stepsBetween(state, self.at, at);
    const isTheirs = mates.some((mate) => stepsBetween(state, mate.at, at) + (mate.seat < self.seat ? 0 : 1) <= steps);
    return (isTheirs ? SHARING_STEPS : 0) + (at === this.prize ? 0 : LOYALTY_STEPS);
  }

  /** With empty hands, any key that has a lock. A key in hand is swapped only for one whose lock is at hand. */
  private wantedKeys(): number[] {
    const { state, chart, company } = this.outlook;
    const carried = state.vars[CARRIED_KEY + company.self.seat];
    return [KEY, KEY + 1, KEY + 2].filter((key) => {
      const lock = key - KEY + LOCK;
      if (key === carried || !state.cells.includes(lock)) return false;
      const nearest = carried ? chart.best((at) => elementOf(state.cells[at]) === lock, BLOCKED) : NOWHERE;
      return !carried || (nearest !== NOWHERE && chart.obstacleBefore(nearest) === nearest);
    });
  }

  /** Every person waits on a plate or is shut out, and there is no plate here by which to let them through. */
  private isHeldOpenForIt(exit: number): boolean {
    const { state, chart, company, links } = this.outlook;
    const humans = company.mates.filter(({ isHuman }) => isHuman);
    if (humans.length === 0 || humans.some(({ at }) => !isOnPlate(state, at) && chart.canReach(at))) return false;
    const nearby = chart.costTo(exit) + EXTRA_DIAMOND_STEPS;
    const isFree = (stand: number): boolean => humans.every(({ at }) => at !== stand) && chart.costTo(stand) < nearby;
    return (
      humans.every(({ stillSteps }) => stillSteps > HELD_OPEN_STEPS) && !links.some(({ stands }) => stands.some(isFree))
    );
  }

  private keepCompany(): Wish {
    const { state, company } = this.outlook;
    const friend = company.mates.find(({ isHuman }) => isHuman) ?? company.mates.at(0);
    // Somebody on a plate may want this digger just where it is.
    return friend && !(friend.isHuman && isOnPlate(state, friend.at)) ? this.keepNear(friend.at) : STAY;
  }

  private keepNear(place: number): Wish {
    const { outlook } = this;
    if (!outlook.chart.canReach(place)) return STAY;
    return { moves: walkTo(outlook, place)?.moves.slice(0, -COMPANY_CELLS) ?? [] };
  }
}
