// How far a state seems from a win. It is a guess that steers the search, and proves nothing.

import { DIRECTION_COUNT, DOWN, UP } from "../../../core/direction.ts";
import { AMOEBA, BUTTERFLY, ELEMENTS, EMPTY, has, MAGIC_WALL, MARK, speciesOf, Trait } from "../elements.ts";
import { quotaOf } from "../hatching.ts";
import { DIAMONDS_A_BUTTERFLY } from "../reach.ts";
import * as Var from "../variables.ts";
import { isDiamond, Survey, UNMADE_DIAMOND_COST } from "./survey.ts";
import type { Trial } from "./trial.ts";
import type { Ways } from "./ways.ts";

const DEATH_COST = 6;
/** Amoeba with this many ways left to grow is worth half as much as amoeba with none. */
const HALF_SEALED_GAPS = 6;
const SEALED_AMOEBA_CREDIT = 4;

const CODES = Object.keys(ELEMENTS).map(Number);
const DIAMONDS = CODES.filter(isDiamond);
const EXITS = CODES.filter((code) => has(code, Trait.exit));
const ROCKS = CODES.filter((code) => has(code, Trait.loose) && !isDiamond(code));
const BUTTERFLIES = CODES.filter((code) => speciesOf(code) === BUTTERFLY);
const BARRIERS = CODES.filter((code) => has(code, Trait.door | Trait.lock));

export interface Prospect {
  /** Lower is nearer a win. */
  readonly cost: number;
  /** A fingerprint of what the cost leaves out: who is in which room with which key, what is shut, and so on. */
  readonly situation: number;
  /** Steps to the nearest thing that the team wants. */
  readonly distance: number;
  readonly snags: readonly number[];
}

export class Prospects {
  readonly survey: Survey;
  private readonly counts = new Int32Array(MARK);
  private readonly magicWalls: readonly number[];

  constructor(
    private readonly trial: Trial,
    private readonly ways: Ways,
  ) {
    this.survey = new Survey(trial, ways);
    this.magicWalls = [...ways.cells.keys()].filter((at) => ways.cells[at] === MAGIC_WALL);
  }

  /** Of the trial's state; none if it looks hopeless. */
  assess(): Prospect | undefined {
    const { counts, survey, trial } = this;
    const { cells, vars } = trial.state;
    counts.fill(0);
    for (let at = 0; at < cells.length; at++) counts[cells[at] & 0xff]++;
    const needed = vars[Var.QUOTA_MET] ? 0 : Math.max(0, quotaOf(trial.state) - vars[Var.DIAMONDS]);
    const needsExit = !vars[Var.WINS_AT_QUOTA];
    const unmade = Math.max(0, needed - this.countOf(DIAMONDS));
    const canMill = counts[MAGIC_WALL] > 0 && vars[Var.MAGIC_STATE] !== Var.MagicState.spent;
    const makeable = DIAMONDS_A_BUTTERFLY * this.countOf(BUTTERFLIES) + (canMill ? this.countOf(ROCKS) : 0);
    if (counts[AMOEBA] === 0 && (makeable < unmade || (needsExit && this.countOf(EXITS) === 0))) return undefined;

    const groundwork = Math.max(canMill ? this.millCredit(unmade) : 0, this.amoebaCredit(unmade));
    const toMake = UNMADE_DIAMOND_COST * unmade - groundwork;
    const cost = survey.costOf(needed - unmade, needsExit) + toMake + DEATH_COST * trial.deaths;
    // The distance is halved because things may move toward the diggers too.
    if (trial.stepsLeft < (survey.distance >> 1) + Math.floor(needed / trial.players)) return undefined;
    return { cost, situation: this.situation(), distance: survey.distance, snags: survey.snags };
  }

  private countOf(elements: readonly number[]): number {
    let count = 0;
    for (const element of elements) count += this.counts[element];
    return count;
  }

  /** For magic walls with room under them, and more for those that are open above too. */
  private millCredit(unmade: number): number {
    const { ways } = this;
    let credit = 0;
    for (const at of this.magicWalls) {
      if (ways.beside(at, DOWN) === EMPTY) credit += ways.beside(at, UP) === EMPTY ? 2 : 1;
    }
    return Math.min(credit, 2 * unmade);
  }

  /** For amoeba that is large and nearly shut in. */
  private amoebaCredit(unmade: number): number {
    const { ways } = this;
    const promised = Math.min(this.counts[AMOEBA], unmade);
    if (promised === 0) return 0;
    let gaps = 0;
    for (let at = ways.cells.indexOf(AMOEBA); at >= 0; at = ways.cells.indexOf(AMOEBA, at + 1)) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (has(ways.beside(at, direction), Trait.soft)) gaps++;
      }
    }
    return Math.floor((SEALED_AMOEBA_CREDIT * promised * HALF_SEALED_GAPS) / (HALF_SEALED_GAPS + gaps));
  }

  private situation(): number {
    const { trial, ways } = this;
    const { vars } = trial.state;
    // A sum, so that it is the same whichever digger does what.
    let team = 0;
    for (let seat = 0; seat < trial.players; seat++) {
      team += mix(mix(ways.rooms[trial.positionOf(seat)], vars[Var.CARRIED_KEY + seat]), vars[Var.STATUS + seat]);
    }
    let situation = mix(mix(team, vars[Var.MAGIC_STATE]), vars[Var.AMOEBA_STATE]);
    situation = mix(situation, vars[Var.IS_AMOEBA_FAST]);
    for (const barrier of BARRIERS) situation = mix(situation, this.counts[barrier]);
    return situation;
  }
}

export function mix(fingerprint: number, value: number): number {
  const product = Math.imul(fingerprint + 1, 0x2c1b3c6d) + Math.imul(value, 0x297a2d39);
  return (product ^ (product >>> 15)) >> 2;
}
