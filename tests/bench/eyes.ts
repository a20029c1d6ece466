// What a person would make out on a screen.

import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import { MAX_SEATS } from "#shared/core/input.ts";
import { columnOf, rowOf } from "#shared/core/state.ts";
import { DIAMOND, DIGGER, EMPTY, elementOf, has, is, Trait } from "#shared/games/cave/elements.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";

export const DIRECTIONS = [...Array(DIRECTION_COUNT).keys()];

export const isAlive = ({ vars }, seat) => vars[STATUS + seat] === Status.alive;
export const isOpen = (cell) => has(cell, Trait.soft) || is(cell, DIAMOND);
export const isBeast = (cell) => has(elementOf(cell), Trait.enemy | Trait.creature);

export function distance(state, from, to) {
  return Math.abs(columnOf(state, from) - columnOf(state, to)) + Math.abs(rowOf(state, from) - rowOf(state, to));
}

/** The cell of the living teammate who is nearest to `at`, if there is one. */
export function nearestTeammate(state, seat, at = state.vars[POSITION + seat]) {
  return [...state.vars.subarray(POSITION, POSITION + MAX_SEATS)]
    .filter((_, other) => other !== seat && isAlive(state, other))
    .sort((a, b) => distance(state, at, a) - distance(state, at, b))[0];
}

/** Something is falling in this cell, or down its column toward it. */
export function isUnderFall({ cells, width }, at) {
  for (let above = at; above >= 0; above -= width) {
    if (has(cells[above], Trait.falling)) return true;
    if (above !== at && cells[above] !== EMPTY && !is(cells[above], DIGGER)) return false;
  }
  return false;
}

export function isDangerous(state, at) {
  const around = (cell) => DIRECTIONS.map((direction) => neighbour(state, cell, direction));
  const isBeastNear = (next) => [next, ...around(next)].some((cell) => isBeast(state.cells[cell]));
  return isUnderFall(state, at) || around(at).some(isBeastNear);
}
