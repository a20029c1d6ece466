// What people's pings ask of a computer teammate.

import type { State } from "../../../core/state.ts";
import type { Call } from "../../../core/teammate.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { has, Trait } from "../elements.ts";
import { above, stepsBetween } from "../grid.ts";
import { isOnPlate } from "../surroundings.ts";
import { POSITION, QUOTA_MET, STATUS, Status } from "../variables.ts";
import { BLOCKED, Chart, GATE } from "./chart.ts";
import { type Errand, Shove, Visit } from "./errands.ts";
import type { Outlook, Wish } from "./outlook.ts";
import { cellsAround, type Link } from "./places.ts";
import { Post, volunteer } from "./post.ts";

export const DANGER_TICKS = 15 * TICKS_PER_SECOND;
const DANGER_CELLS = 1;
const MAX_DANGERS = 16;
/** For this long a bot that was sent to one place is not called to the next, and one that was let go stays off plates. */
const BUSY_TICKS = 5 * TICKS_PER_SECOND;

export class Orders {
  /** It has been told to go since the quota was met. */
  mayExit = false;
  private errand: Errand | undefined;
  private isUnanswered = false;
  private dangers: { readonly at: number; readonly untilTick: number }[] = [];
  private volunteersFromTick = 0;
  private readonly busyUntilTicks = new Map<number, number>();

  constructor(private readonly outlook: Outlook) {}

  /** The link whose plate it holds, or is on its way to. */
  get heldLink(): Link | undefined {
    return this.errand instanceof Post ? this.errand.link : undefined;
  }

  get dangerousCells(): number[] {
    const { state } = this.outlook;
    const current = this.dangers.filter(({ untilTick }) => state.tick < untilTick);
    return current.flatMap(({ at }) => cellsAround(state, at, DANGER_CELLS));
  }

  /** Every bot hears the same ping in the same `agreed` state, so they need no words to settle who is meant. */
  hear({ kind, at }: Call, agreed: State, botSeats: readonly number[]): void {
    const { state, company } = this.outlook;
    const { seat } = company.self;
    if (kind === "danger") {
      this.dangers = [...this.dangers, { at, untilTick: state.tick + DANGER_TICKS }].slice(-MAX_DANGERS);
      return;
    }
    this.mayExit = kind === "go" && agreed.vars[QUOTA_MET] !== 0;
    if (kind === "go") {
      this.errand = undefined;
      this.busyUntilTicks.clear();
      this.volunteersFromTick = state.tick + BUSY_TICKS;
    } else if (kind === "wait" && !this.heldLink) {
      this.errand = new Visit(this.outlook, state.vars[POSITION + seat], true);
    }
    const place = has(agreed.cells[at], Trait.plate) ? above(agreed, at) : at;
    const nearest = this.nearestBot(agreed, place, botSeats);
    if (kind === "here" && nearest !== undefined && isOnPlate(agreed, place)) {
      this.busyUntilTicks.set(nearest, state.tick + BUSY_TICKS);
    }
    if (nearest !== seat) return;
    if (kind !== "wait") this.errand = this.errandFor(kind, place);
    this.isUnanswered = true;
  }

  /** What it has been asked to do, or else what a teammate at a door needs, if anything. */
  follow(): Wish | undefined {
    const { state, voice } = this.outlook;
    if (state.tick >= this.volunteersFromTick) this.errand ??= volunteer(this.outlook);
    const wish = this.errand?.pursue();
    if (this.isUnanswered) voice.emote(wish || !this.errand ? "cheer" : "sorry");
    this.isUnanswered = false;
    if (!wish) this.errand = undefined;
    return wish;
  }

  private errandFor(kind: "here" | "go", place: number): Errand | undefined {
    const { outlook } = this;
    const cell = outlook.state.cells[place];
    const link = outlook.links.find(({ stands }) => stands.includes(place));
    if (has(cell, Trait.pushable) && (kind === "go" || has(cell, Trait.heavy))) return new Shove(outlook, place);
    if (link) return kind === "here" ? new Post(outlook, link, place, true) : undefined;
    return new Visit(outlook, place, kind === "here");
  }

  /** By walking, and one that holds no plate if there is one. */
  private nearestBot(agreed: State, at: number, botSeats: readonly number[]): number | undefined {
    const living = botSeats.filter((seat) => agreed.vars[STATUS + seat] === Status.alive).sort();
    if (living.length < 2) return living.at(0);
    const chart = new Chart(agreed, living[0]);
    chart.begin(at);
    const reluctanceOf = (seat: number): number => {
      const from = agreed.vars[POSITION + seat];
      const isBusy = isOnPlate(agreed, from) || this.outlook.state.tick < (this.busyUntilTicks.get(seat) ?? 0);
      const distance = Math.min(chart.costTo(from), BLOCKED + stepsBetween(agreed, from, at));
      return distance + (isBusy && from !== at ? GATE : 0);
    };
    return living.sort((a, b) => reluctanceOf(a) - reluctanceOf(b))[0];
  }
}
