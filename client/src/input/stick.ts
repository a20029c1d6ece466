import { Button } from "#shared/core/input.ts";

/** How much further the other axis must lean before a held direction gives way to it. */
const LOYALTY = 1.3;

/**
 * The button of the one direction that a thumb or a stick means, or 0. `x` and `y` are from its centre, and
 * `held` is what it meant last: a thumb that rests on a diagonal must not zigzag.
 */
export function directionOf(x: number, y: number, deadZone: number, held: number): number {
  if (Math.hypot(x, y) < (held ? deadZone / LOYALTY : deadZone)) return 0;
  const sideways = x < 0 ? Button.left : Button.right;
  const upright = y < 0 ? Button.up : Button.down;
  const weight = (direction: number): number => (direction === held ? LOYALTY : 1);
  return Math.abs(x) * weight(sideways) > Math.abs(y) * weight(upright) ? sideways : upright;
}
