import { DIRT, has, is, TIMED_LINK, Trait } from "../elements.ts";
import { NOWHERE, offset, stepsBetween } from "../grid.ts";
import { BLOCKED } from "./chart.ts";
import { type Outlook, STAY, type Wish, walkTo, walkUpTo } from "./outlook.ts";
import { heavyPushFrom } from "./places.ts";

/** The cells, from a rock, whose dirt may be all that keeps it in place. */
const PROPS = [
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [1, 1],
] as const;
const ASK_AFTER_STEPS = 12;
/** After this long at a timed door, it tries once more to beat the timer by itself. */
const DASH_AGAIN_STEPS = 60;

/** What a digger does about the first thing between it and what it wants. */
export class Obstacles {
  private mayDash = true;

  constructor(private readonly outlook: Outlook) {}

  tackle(isWanted: (at: number) => boolean): Wish | undefined {
    const { outlook } = this;
    const { state, chart, company } = outlook;
    // People may have plans for the rocks.
    const goal = chart.best(isWanted, company.hasHuman ? BLOCKED : Infinity);
    const obstacle = goal === NOWHERE ? NOWHERE : chart.obstacleBefore(goal);
    if (obstacle === NOWHERE) return undefined;
    if (chart.costTo(obstacle, BLOCKED) >= BLOCKED) return this.undermine(obstacle);
    if (has(state.cells[obstacle], Trait.heavy)) {
      const isThere = heavyPushFrom(state, company.self.at) !== undefined;
      if (isThere && company.self.stillSteps >= ASK_AFTER_STEPS) outlook.voice.askFor(company.self.at);
      return walkTo(outlook, obstacle);
    }
    return this.knock(obstacle);
  }

  private knock(door: number): Wish | undefined {
    const { outlook } = this;
    const { chart, company, links, voice } = outlook;
    const link = links.find(({ doors }) => doors.includes(door));
    if (!link) return undefined;
    const { at, stillSteps } = company.self;
    const stand = link.stands.find((place) => chart.canReach(place));
    this.mayDash ||= stillSteps >= DASH_AGAIN_STEPS;
    if (link.index === TIMED_LINK && stand !== undefined && this.mayDash) {
      const wish = walkTo(outlook, stand);
      this.mayDash = (wish?.moves.length ?? 0) > 1 && at !== stand;
      return wish;
    }
    // One at the door is enough. The other has a plate to go to.
    const isManned = company.mates.some((mate) => stepsBetween(outlook.state, mate.at, door) === 1);
    if (isManned && stand !== undefined) return STAY;
    const wish = walkUpTo(outlook, door);
    if (wish.moves.length === 0 && stillSteps >= ASK_AFTER_STEPS && link.stands.length > 0) {
      const friendAt = company.mates.find(({ isHuman }) => isHuman)?.at ?? at;
      const stepsTo = (place: number): number => stepsBetween(outlook.state, friendAt, place);
      voice.askFor(link.stands.toSorted((a, b) => stepsTo(a) - stepsTo(b))[0]);
    }
    return wish;
  }

  /** Digs away what holds the rock up, or failing that any other rock. */
  private undermine(rock: number): Wish | undefined {
    const { state, chart } = this.outlook;
    const props = PROPS.map(([dx, dy]) => offset(state, rock, dx, dy));
    const propsAny = (at: number): boolean =>
      PROPS.some(([dx, dy]) => has(state.cells[offset(state, at, -dx, -dy)], Trait.pushable));
    const prop = chart.best((at) => is(state.cells[at], DIRT) && props.includes(at));
    return walkTo(
      this.outlook,
      prop === NOWHERE ? chart.best((at) => is(state.cells[at], DIRT) && propsAny(at)) : prop,
    );
  }
}
