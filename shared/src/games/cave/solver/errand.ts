import { moveOf, WAIT } from "../controls.ts";
import { EMPTY, has, Trait } from "../elements.ts";
import { NOWHERE } from "../grid.ts";
import type { Ways, Wish } from "./ways.ts";

export const DONE = -1;
/** A push may take many tries, and a way may be blocked for a moment. */
const MOST_SETBACKS = 24;
const LOST_WAY_SETBACKS = 4;

/** One digger's short plan: walk to a cell, then make some moves there. */
export class Errand {
  /** The moves to make on arriving, the first of them last. */
  finale: number[] = [];
  /** Whether to reach into the goal from beside it. */
  grabs = false;
  private way: number[];
  /** Where the digger should be by now, and where it was a step ago. */
  private expected: number;
  private previous = NOWHERE;
  private direction = 0;
  private setbacks = 0;
  private hasArrived = false;

  /** The last search of `ways` must have led from `from` to `goal`. */
  constructor(
    private readonly ways: Ways,
    from: number,
    readonly goal: number,
    private readonly isCareful = false,
  ) {
    this.way = ways.trace(from, goal);
    this.expected = from;
  }

  /** The move for a digger who now stands at `at`, or DONE. */
  nextMove(at: number): number {
    const { ways } = this;
    this.hasArrived ||= at === this.goal;
    if (this.hasArrived) return this.finale.pop() ?? DONE;
    if (at === this.previous && has(ways.cells[this.expected], Trait.pushable) && this.canGo(at, this.direction)) {
      return ++this.setbacks > MOST_SETBACKS ? DONE : moveOf(this.direction, false);
    }
    const isOnTheWay = at === this.expected && this.canGo(at, this.way[this.way.length - 1]);
    if (!isOnTheWay && !this.findWayAgain(at)) {
      this.expected = this.previous = NOWHERE;
      return this.setbacks > MOST_SETBACKS / 2 ? DONE : WAIT;
    }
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
    const isGoal: Wish = (_, cell) => cell === this.goal;
    const isFound = ++this.setbacks <= MOST_SETBACKS && this.ways.find(at, isGoal, 0, this.isCareful) !== NOWHERE;
    if (isFound) this.way = this.ways.trace(at, this.goal);
    else this.setbacks += LOST_WAY_SETBACKS;
    return isFound;
  }
}
