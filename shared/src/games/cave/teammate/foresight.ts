// Checks a wished-for move by looking for a way to go on from it that does no harm.

import { DIRECTIONS } from "../../../core/direction.ts";
import type { State } from "../../../core/state.ts";
import { isStunned } from "../blame.ts";
import { directionOf, moveOf, WAIT } from "../controls.ts";
import { DIAMOND, has, is, Trait } from "../elements.ts";
import { neighbour } from "../grid.ts";
import { hasRoomToPush, isUnderRock } from "../surroundings.ts";
import { POSITION, STATUS, Status } from "../variables.ts";
import type { Company } from "./company.ts";
import { Harm, harmOfLoss, harmOfStep, loosensRocks } from "./harm.ts";
import type { Link } from "./places.ts";
import { type Prospects, prospectsOf } from "./prospects.ts";
import { Rehearsal } from "./rehearsal.ts";

const HORIZON_STEPS = 8;
/** How many steps may be rehearsed for each move that is weighed. A large cave gets fewer, and a nearer horizon. */
const MAX_TRIES = 160;
const CELLS_A_MOVE = 2 ** 19;

const DODGES = [WAIT, ...DIRECTIONS.map((direction) => moveOf(direction, false))];

export class Foresight {
  private readonly rehearsal: Rehearsal;
  private readonly tries: number;
  private readonly horizon: number;
  /** Each depth and cell that has been tried. */
  private readonly tried = new Set<number>();
  private triesLeft = 0;
  private wish: readonly number[] = [];
  private tolerance = 0;
  private untouched: Prospects | undefined;

  constructor(
    private readonly state: State,
    private readonly company: Company,
    private readonly links: readonly Link[],
  ) {
    this.tries = Math.min(MAX_TRIES, Math.floor(CELLS_A_MOVE / state.cells.length));
    this.horizon = Math.min(HORIZON_STEPS, this.tries >> 1);
    this.rehearsal = new Rehearsal(state, company.self.seat, this.horizon);
  }

  /** The first of the wished-for moves if it does no more harm than is tolerated, else the least harmful. */
  choose(wish: readonly number[], tolerance: number): number {
    const { state } = this;
    const [wished = WAIT] = wish;
    const isDiamond =
      wished !== WAIT && is(state.cells[neighbour(state, this.company.self.at, directionOf(wished))], DIAMOND);
    const moves = new Set([wished, isDiamond ? moveOf(directionOf(wished), true) : WAIT, ...this.dodgesIn(state)]);
    this.wish = wish;
    this.tolerance = tolerance;
    this.untouched = undefined;
    this.rehearsal.begin();
    let [choice, least] = [WAIT, Infinity];
    for (const move of moves) {
      this.tried.clear();
      this.triesLeft = this.tries;
      const harm = this.harmAfter(0, move, move === wished, false);
      if (harm <= tolerance) return move;
      if (harm < least) [choice, least] = [move, harm];
    }
    return choice;
  }

  /** The least harm that was found in making a move at some depth, and going on to the horizon. */
  private harmAfter(depth: number, move: number, isAsWished: boolean, wereRocksLoosened: boolean): number {
    const { rehearsal, company, tolerance } = this;
    const { seat } = company.self;
    this.triesLeft--;
    const state = rehearsal.play(depth, move);
    const at = state.vars[POSITION + seat];
    const isHit = isStunned(state, seat) && !isStunned(this.state, seat);
    if (state.vars[STATUS + seat] === Status.down || isHit) return Harm.death * (this.horizon - depth + 1);
    if (state.vars[STATUS + seat] === Status.out) return 0;

    const harm = harmOfStep(state, rehearsal.events, company, depth);
    const areRocksLoosened = wereRocksLoosened || loosensRocks(state, rehearsal.events, seat);
    if (depth + 1 === this.horizon) {
      // Holding a rock up only puts off whatever its fall would do.
      const putsOff = isUnderRock(state, at) && at !== company.self.at;
      return (
        harm | (putsOff ? Harm.unease : 0) | (areRocksLoosened && tolerance < Harm.orders ? this.lossIn(state) : 0)
      );
    }
    const place = (at * this.horizon + depth) * 2 + Number(areRocksLoosened);
    if (this.tried.has(place)) return Infinity;
    if (harm <= tolerance) this.tried.add(place);

    const wished = isAsWished ? (this.wish[depth + 1] ?? WAIT) : WAIT;
    // Running out of tries is no proof of death.
    let least = this.triesLeft > 0 ? Infinity : Harm.death;
    for (const next of new Set([wished, ...this.dodgesIn(state)])) {
      if (least <= Math.max(tolerance, harm) || this.triesLeft <= 0) break;
      least = Math.min(least, this.harmAfter(depth + 1, next, isAsWished && next === wished, areRocksLoosened));
    }
    return least < Harm.death ? harm | least : least;
  }

  private dodgesIn(state: State): number[] {
    const at = state.vars[POSITION + this.company.self.seat];
    return DODGES.filter((move) => {
      const to = neighbour(state, at, directionOf(move));
      if (move === WAIT || has(state.cells[to], Trait.soft | Trait.treasure)) return true;
      return has(state.cells[to], Trait.pushable) && hasRoomToPush(state, to, directionOf(move));
    });
  }

  private lossIn(state: State): number {
    this.triesLeft--;
    const prospects = prospectsOf(state, this.links);
    this.untouched ??= prospectsOf(this.state, this.links);
    return harmOfLoss(this.untouched, prospects, this.company.self.seat);
  }
}
