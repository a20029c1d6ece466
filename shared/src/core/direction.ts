export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const DIRECTION_COUNT = 4;
export const DIRECTIONS: readonly number[] = [UP, DOWN, LEFT, RIGHT];

export const DX: readonly number[] = [0, 0, -1, 1];
export const DY: readonly number[] = [-1, 1, 0, 0];

export function opposite(direction: number): number {
  return direction ^ 1;
}

export function isSideways(direction: number): boolean {
  return direction === LEFT || direction === RIGHT;
}

/** Of a set with a bit for each direction, as buttons are. Of several it gives the last in DIRECTIONS. */
export function directionIn(bits: number): number {
  return 31 - Math.clz32(bits);
}

const CLOCKWISE: readonly number[] = [RIGHT, LEFT, UP, DOWN];

/** A quarter turn. The other way is the opposite of this. */
export function clockwise(direction: number): number {
  return CLOCKWISE[direction];
}
