import { opposite } from "../../../core/direction.ts";
import { Button, type Buttons } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import { directionOf, moveOf, WAIT } from "../controls.ts";
import { has, TIMED_LINK, Trait } from "../elements.ts";
import { NOWHERE, neighbour } from "../grid.ts";
import { tapFor } from "../look-ahead.ts";
import { isGhost } from "../rescue.ts";
import { outcomeOf } from "../team.ts";
import { GIVE_UP_TICK, LIVES, LIVES_SPENT, START, STATUS, Status } from "../variables.ts";
import { BLOCKED, Chart, GATE } from "./chart.ts";
import { Company, isInsisting } from "./company.ts";
import { haunt, lendShoulder, rescue } from "./favours.ts";
import { Foresight } from "./foresight.ts";
import { Grudges } from "./grudges.ts";
import { Harm } from "./harm.ts";
import { Orders } from "./orders.ts";
import { type Outlook, type Wish, walkTo } from "./outlook.ts";
import { cellsAround, linksOf } from "./places.ts";
import { Voice } from "./voice.ts";
import { Work } from "./work.ts";

const SIGHT_CELLS = 8;
const ENEMY_BERTH_CELLS = 2;
const ENEMY_TOLL = 4;
/** Long enough for a teammate to dig it out, if one is about to. */
const GIVE_UP_AFTER_STEPS = 40;
/** Coming back to a cell within this many steps is dithering. */
const TRAIL_STEPS = 6;

/** A computer teammate's thinking in one round: what it would like to do, and then whether that is safe. */
export class Mind {
  readonly outlook: Outlook;
  readonly orders: Orders;
  private readonly work: Work;
  private readonly foresight: Foresight;
  private readonly grudges = new Grudges();
  private trail: number[] = [];
  private livesSpentWhenDown: number | undefined;

  constructor(state: State, seat: number) {
    const [company, links] = [new Company(state, seat), linksOf(state)];
    this.outlook = { state, company, links, chart: new Chart(state, seat), voice: new Voice(state) };
    this.orders = new Orders(this.outlook);
    this.work = new Work(this.outlook);
    this.foresight = new Foresight(state, company, links);
  }

  /** Call once a step, after the company has been looked at. */
  think(): Buttons {
    const { state, company, voice } = this.outlook;
    const { seat } = company.self;
    if (state.vars[STATUS + seat] === Status.down) this.livesSpentWhenDown = state.vars[LIVES_SPENT];
    if (isGhost(state, seat)) return buttonsFor(haunt(this.outlook).moves.at(0) ?? WAIT);
    if (state.vars[STATUS + seat] !== Status.alive) return buttonsFor(WAIT);
    if (this.livesSpentWhenDown === state.vars[LIVES_SPENT]) voice.emote("thanks");
    this.livesSpentWhenDown = undefined;

    const dangers = this.orders.dangerousCells;
    this.drawChart(dangers);
    const wish = this.wish(dangers);
    if (wish.moves.length > 0 || wish.isOrder || !this.isEntombed()) return buttonsFor(this.attempt(wish));
    return { held: Button.secondary, pressed: state.vars[GIVE_UP_TICK + seat] ? 0 : Button.secondary };
  }

  /** The first of these that has anything to ask for has its way. */
  private wish(dangers: readonly number[]): Wish {
    const { outlook, work, orders } = this;
    const { chart, company } = outlook;
    const wish =
      work.rush() ??
      (dangers.includes(company.self.at)
        ? walkTo(
            outlook,
            chart.best((at) => !dangers.includes(at)),
          )
        : undefined) ??
      rescue(outlook) ??
      orders.follow() ??
      work.leave(orders.mayExit) ??
      lendShoulder(outlook) ??
      work.carryOn();
    // Two diggers who walk into each other change places.
    const jostler = company.jostler;
    if (!jostler || wish.moves.length > 0 || (wish.isOrder && !isInsisting(jostler))) return wish;
    return lendShoulder(outlook) ?? { moves: [moveOf(opposite(jostler.heading), false)] };
  }

  private attempt({ moves, isOrder }: Wish): number {
    const { state, company } = this.outlook;
    const { at, stillSteps } = company.self;
    const next = moves.length > 0 ? neighbour(state, at, directionOf(moves[0])) : NOWHERE;
    const move = this.foresight.choose(moves, isOrder ? Harm.orders : this.grudges.toleranceAt(next));
    const isDithering = this.trail.filter((past) => past === next).length > 1 || stillSteps > 1;
    if (next !== NOWHERE && (move !== moves[0] || isDithering)) this.grudges.bear(next);
    if (stillSteps === 0) this.trail = [...this.trail, at].slice(-TRAIL_STEPS);
    return move;
  }

  private drawChart(dangers: readonly number[]): void {
    const { state, chart, company, links } = this.outlook;
    const { tolls } = chart;
    const { at } = company.self;
    tolls.fill(0);
    this.grudges.addTo(tolls);
    for (const seen of cellsAround(state, at, SIGHT_CELLS)) {
      if (!has(state.cells[seen], Trait.enemy | Trait.creature)) continue;
      for (const near of cellsAround(state, seen, ENEMY_BERTH_CELLS)) tolls[near] += ENEMY_TOLL;
    }
    for (const link of links) {
      // A door that only this digger holds would shut as it set off.
      const holdsAlone =
        link.stands.includes(at) && link.stands.every((stand) => stand === at || has(state.cells[stand], Trait.soft));
      const isShut = link === this.orders.heldLink || (holdsAlone && link.index !== TIMED_LINK);
      if (isShut) for (const door of link.doors) tolls[door] = GATE;
    }
    if (!dangers.includes(at)) for (const danger of dangers) tolls[danger] = BLOCKED;
    chart.begin(at);
  }

  /** Rocks part it from its start and from every exit, and giving up would not end the round. */
  private isEntombed(): boolean {
    const { state, chart, company } = this.outlook;
    const { vars, cells } = state;
    const { seat, stillSteps } = company.self;
    if (stillSteps < GIVE_UP_AFTER_STEPS || outcomeOf(state) !== "playing" || this.orders.dangerousCells.length > 0)
      return false;
    const isWayOut = (at: number): boolean => at === vars[START + seat] || has(cells[at], Trait.exit);
    return (vars[LIVES] > 0 || company.mates.length > 0) && chart.best(isWayOut, BLOCKED) === NOWHERE;
  }
}

function buttonsFor(move: number): Buttons {
  return { held: 0, pressed: tapFor(move) };
}
