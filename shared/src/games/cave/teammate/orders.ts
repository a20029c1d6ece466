// What people's pings ask of a computer teammate.

import type { State } from "../../../core/state.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { has, Trait } from "../elements.ts";
import { above, NOWHERE } from "../grid.ts";
import { POSITION, QUOTA_MET, STATUS, Status } from "../variables.ts";
import { BLOCKED, Chart, GATE } from "./chart.ts";
import { type Outlook, STAY, type Wish, walkTo } from "./outlook.ts";
import { cellsAround, isOnPlate, isUnderRock, stepsBetween } from "./places.ts";
import { Post, volunteer } from "./post.ts";

/** A ping of net/signals.ts. */
export interface Call {
  readonly kind: "here" | "wait" | "danger" | "go";
  readonly at: number;
}

/** How long a ping holds, unless another takes its place. */
export const ORDER_TICKS = 15 * TICKS_PER_SECOND;
/** A bot that has just been sent to one plate is not called to the next. */
const BUSY_TICKS = 5 * TICKS_PER_SECOND;
const DANGER_CELLS = 1;
const MOST_DANGERS = 16;

export class Orders {
  post: Post | undefined;
  private errand: { readonly at: number; readonly stays: boolean; untilTick: number } | undefined;
  private dangers: { readonly at: number; readonly untilTick: number }[] = [];
  private mayExitUntilTick = 0;
  private volunteersFromTick = 0;
  private readonly busyUntilTicks = new Map<number, number>();

  constructor(private readonly outlook: Outlook) {}

  get mayExit(): boolean {
    return this.outlook.state.tick < this.mayExitUntilTick;
  }

  get dangerousCells(): number[] {
    const { state } = this.outlook;
    return this.dangers.flatMap(({ at, untilTick }) =>
      state.tick < untilTick ? cellsAround(state, at, DANGER_CELLS) : [],
    );
  }

  /** Every bot hears the same ping in the same `agreed` state, so they need no words to settle who is meant. */
  hear({ kind, at }: Call, agreed: State, botSeats: readonly number[]): void {
    const { state, company, links } = this.outlook;
    const untilTick = state.tick + ORDER_TICKS;
    const place = has(agreed.cells[at], Trait.plate) ? above(agreed, at) : at;
    const link = kind === "here" ? links.find(({ stands }) => stands.includes(place)) : undefined;
    if (kind === "danger") {
      this.dangers = [...this.dangers, { at, untilTick }].slice(-MOST_DANGERS);
      return;
    }
    if (kind === "go") {
      this.post = this.errand = undefined;
      this.busyUntilTicks.clear();
      this.volunteersFromTick = state.tick + BUSY_TICKS;
      if (agreed.vars[QUOTA_MET]) this.mayExitUntilTick = Infinity;
    } else this.mayExitUntilTick = 0;

    const nearest = this.nearestBot(agreed, place, botSeats);
    if (link && nearest !== undefined) this.busyUntilTicks.set(nearest, state.tick + BUSY_TICKS);
    if (kind === "wait" && !link && company.self.at !== this.post?.stand) {
      this.post = undefined;
      this.errand = { at: state.vars[POSITION + company.self.seat], stays: true, untilTick };
    }
    if (nearest !== company.self.seat) return;
    if (kind !== "wait") {
      this.post = link && new Post(this.outlook, link, place, true);
      this.errand =
        link || (kind === "go" && isOnPlate(state, place))
          ? undefined
          : { at: place, stays: kind === "here", untilTick };
    }
    this.isUnanswered = true;
  }

  /** What the orders and the doors ask for now, if anything. */
  follow(): Wish | undefined {
    const { state, voice } = this.outlook;
    const hadOrder = this.post !== undefined || this.errand !== undefined;
    let wish = this.runErrand();
    if (!wish) {
      if (state.tick >= this.volunteersFromTick) this.post ??= volunteer(this.outlook);
      wish = this.post?.keep();
      if (!wish) this.post = undefined;
    }
    if (this.isUnanswered) voice.emote(wish || !hadOrder || this.wasDone ? "cheer" : "sorry");
    this.isUnanswered = false;
    return wish;
  }

  private isUnanswered = false;
  private wasDone = false;

  private runErrand(): Wish | undefined {
    const { outlook, errand } = this;
    const { state, chart, company } = outlook;
    this.wasDone = false;
    if (!errand) return undefined;
    // A wall or a teammate can only be come up to.
    const isTaken = company.mates.some(({ at }) => at === errand.at) || !chart.canReach(errand.at);
    const isExit = has(state.cells[errand.at], Trait.exit);
    const place = chart.best((at) => (isTaken || isExit ? stepsBetween(state, at, errand.at) === 1 : at === errand.at));
    const hasArrived = place === company.self.at;
    // Letting a rock go is for whoever asked for it to be held.
    const holdsRock = hasArrived && isUnderRock(state, place);
    if (!hasArrived && errand.stays && company.self.stillSteps === 0) errand.untilTick = state.tick + ORDER_TICKS;
    this.wasDone = hasArrived && !errand.stays;
    if (place !== NOWHERE && !this.wasDone && (holdsRock || state.tick < errand.untilTick)) {
      return { ...STAY, ...walkTo(outlook, place), isOrder: true };
    }
    this.errand = undefined;
    return undefined;
  }

  private nearestBot(agreed: State, at: number, botSeats: readonly number[]): number | undefined {
    const living = botSeats.filter((seat) => agreed.vars[STATUS + seat] === Status.alive);
    if (living.length < 2) return living.at(0);
    const chart = new Chart(agreed, living[0]);
    chart.begin(at);
    const reluctanceOf = (seat: number): number => {
      const from = agreed.vars[POSITION + seat];
      const isBusy = isOnPlate(agreed, from) || this.outlook.state.tick < (this.busyUntilTicks.get(seat) ?? 0);
      return (
        Math.min(chart.costTo(from), BLOCKED + stepsBetween(agreed, from, at)) + (isBusy && from !== at ? GATE : 0)
      );
    };
    return living.toSorted((a, b) => reluctanceOf(a) - reluctanceOf(b) || a - b)[0];
  }
}
