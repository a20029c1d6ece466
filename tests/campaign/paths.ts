import { DOWN } from "#shared/core/direction.ts";
import { EMPTY, has, Trait } from "#shared/games/cave/elements.ts";
import { neighbour } from "#shared/games/cave/grid.ts";

const TURN_COST = 2;
const UNDERMINING_COST = 3;

/**
 * The moves of the first straight run on the easiest way to a goal, or none if there is no way. It
 * pushes nothing, takes no key that is not the goal, and never steps down from under something loose.
 */
export function firstRunTo(state, from, isGoal) {
  const { cells, width } = state;
  const byCost = [[{ at: from, moves: "" }]];
  const seen = new Set();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const { at, moves } of byCost[cost] ?? []) {
      if (moves && isGoal(at)) return /^(.)\1*/.exec(moves)[0];
      if (seen.has(at + moves.slice(-1))) continue;
      seen.add(at + moves.slice(-1));
      [..."udlr"].forEach((move, direction) => {
        const to = neighbour(state, at, direction);
        const canEnter = has(cells[to], Trait.soft | Trait.treasure) || (isGoal(to) && !has(cells[to], Trait.loose));
        const isLoaded = (has(cells[at - width], Trait.loose) || isUnderSlope(state, at)) && !moves.endsWith("d");
        if (!canEnter || (direction === DOWN && isLoaded)) return;
        const extra =
          (moves.endsWith(move) ? 0 : TURN_COST) + (has(cells[to - width], Trait.pushable) ? UNDERMINING_COST : 0);
        byCost[cost + 1 + extra] ??= [];
        byCost[cost + 1 + extra].push({ at: to, moves: moves + move });
      });
    }
  }
  return "";
}

/** Something would roll off a heap into the cell as soon as it was left. */
function isUnderSlope({ cells, width }, at) {
  const rolls = (side) => has(cells[at + side - width], Trait.loose) && has(cells[at + side], Trait.round);
  return cells[at - width] === EMPTY && (rolls(-1) || rolls(1));
}
