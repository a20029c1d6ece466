import { moveOf, WAIT } from "../controls.ts";
import { EMPTY, is, ROCK } from "../elements.ts";
import { NOWHERE } from "../grid.ts";
import type { Dice } from "./dice.ts";
import type { Sought, Ways } from "./ways.ts";

export const DONE = -1;
/** A push may take many tries, and a way may be blocked for a moment. */
const MAX_SETBACKS = 24;
const LOST_WAY_SETBACKS = 9;
const MAX_CUE_STEPS = 80;

/** What a digger goes by in thinking of an errand. */
export interface Outlook {
  readonly ways: Ways;
  readonly dice: Dice;
  /** Cells that a digger can get to, beside something that is in the team's way. */
  snags: readonly number[];
}

/** Thinks of an errand for a digger who stands at `from`, with some luck in it. */
export type Idea = (outlook: Outlook, from: number) => Errand | undefined;

/** One digger's short plan: walk to a cell, then make some moves there. */
export class Errand {
  /** Whether to reach into the goal from beside it. */
  grabs = false;
  sequel?: Idea = undefined;
  private cue?: () => boolean = undefined;
  /** Both are kept with the next one last. */
  private finale: number[] = [];
  private way: number[];
  /** Where the digger should be by now, and where it was a step ago. */
  private expected: number;
  private previous = NOWHERE;
  private direction = 0;
  private setbacks = 0;
  private stepsToWait = 0;
  private hasArrived = false;

  /** The last search of `ways` must have led from `from` to `goal`. */
  constructor(
    private readonly ways: Ways,
    from: number,
    readonly goal = from,
    private readonly isCareful = false,
  ) {
    this.way = ways.trace(from, goal);
    this.expected = from;
  }

  get hasCue(): boolean {
    return this.cue !== undefined;
  }

  /** Holds back the moves at the goal until their cue. */
  waitFor(cue: () => boolean, mostSteps = MAX_CUE_STEPS): this {
    this.cue = cue;
    this.stepsToWait = mostSteps;
    return this;
  }

  endWith(moves: readonly number[]): this {
    this.finale = moves.toReversed();
    return this;
  }

  /** The move for a digger who now stands at `at`, or DONE. */
  nextMove(at: number): number {
    if (!this.hasArrived && at !== this.goal) return this.walkOn(at);
    this.hasArrived ||= this.cue?.() ?? true;
    if (this.hasArrived) return this.finale.pop() ?? DONE;
    return this.stepsToWait-- > 0 ? WAIT : this.giveUp();
  }

  private walkOn(at: number): number {
    const { ways } = this;
    if (this.setbacks > MAX_SETBACKS) return this.giveUp();
    if (at === this.previous && is(ways.cells[this.expected], ROCK) && this.canGo(at, this.direction)) {
      this.setbacks++;
      return moveOf(this.direction, false);
    }
    const isOnTheWay = at === this.expected && this.canGo(at, this.way[this.way.length - 1]);
    if (!isOnTheWay && !this.findWayAgain(at)) return WAIT;
    this.direction = this.way.pop() ?? 0;
    this.previous = at;
    this.expected = ways.next(at, this.direction);
    this.hasArrived = this.grabs && this.expected === this.goal && ways.cells[this.goal] !== EMPTY;
    return moveOf(this.direction, this.hasArrived);
  }

  private canGo(at: number, direction: number): boolean {
    return this.ways.canEnter(this.ways.next(at, direction), direction);
  }

  private findWayAgain(at: number): boolean {
    const isFound = this.ways.find(at, isCell(this.goal), 0, this.isCareful) !== NOWHERE;
    this.setbacks += isFound ? 1 : LOST_WAY_SETBACKS;
    if (isFound) this.way = this.ways.trace(at, this.goal);
    else this.expected = this.previous = NOWHERE;
    return isFound;
  }

  private giveUp(): number {
    this.sequel = undefined;
    return DONE;
  }
}

export function isCell(goal: number): Sought {
  return (_, at) => at === goal;
}

/** To the nearest cell that meets the wish, after passing over `skips` of them. */
export function goTo({ ways, dice }: Outlook, from: number, wish: Sought, skips = 0): Errand | undefined {
  const carefully = dice.oneIn(2) ? ways.find(from, wish, skips, true) : NOWHERE;
  const goal = carefully === NOWHERE ? ways.find(from, wish, skips, false) : carefully;
  return goal === NOWHERE ? undefined : new Errand(ways, from, goal, carefully !== NOWHERE);
}

export function walks(direction: number, count: number): number[] {
  return repeated(moveOf(direction, false), count);
}

/** None for a count below 1. */
export function repeated(move: number, count: number): number[] {
  return Array<number>(Math.max(0, count)).fill(move);
}
