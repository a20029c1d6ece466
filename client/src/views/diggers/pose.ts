// Where a digger's parts are for each act. It faces right, in a cell's units from the middle of the cell.

import { DOWN, DY, UP } from "#shared/core/direction.ts";
import type { Point } from "../geometry.ts";
import { Face } from "./heads.ts";

export type Deed = "standing" | "walking" | "digging" | "pushing" | "straining" | "reeling" | "fidgeting";

export interface Act {
  readonly deed: Deed;
  readonly direction: number;
  readonly isLeft: boolean;
  /** How long the swing or the fidget has been going on. */
  readonly ageMs: number;
}

export const SWING_MS = 260;
export const FIDGET_MS = 1400;

export interface Pose {
  readonly face: number;
  /** Angles are clockwise. The whole digger leans and squashes about its feet. */
  readonly lean: number;
  readonly squash: number;
  readonly hop: number;
  readonly nod: number;
  /** From -1 to 1: which foot is ahead, and which is lifted. */
  readonly stride: number;
  readonly lift: number;
  readonly frontHand: Point;
  readonly backHand: Point;
  /** The pick's angle from upright in the front hand. Without one, it is slung on the back. */
  readonly pick?: number | undefined;
}

const STRIDE_MS = 340;
const RESTING_PICK = 0.8;

export const AT_EASE: Pose = {
  face: Face.ahead,
  lean: 0,
  squash: 0,
  hop: 0,
  nod: 0,
  stride: 0,
  lift: 0,
  frontHand: { x: 7.5, y: 10 },
  backHand: { x: -8, y: 9 },
  pick: RESTING_PICK,
};

/** When calm, a digger still shows what it is doing, but does not breathe, blink, tremble or fidget. */
export function poseOf({ deed, direction, ageMs }: Act, seat: number, nowMs: number, isCalm: boolean): Pose {
  const clockMs = isCalm ? 0 : nowMs + 700 * seat;
  const wave = (periodMs: number, ms = clockMs): number => Math.sin((2 * Math.PI * ms) / periodMs);
  const face = direction === UP ? Face.up : direction === DOWN ? Face.down : Face.ahead;
  const looking = { ...AT_EASE, face, nod: 0.22 * DY[direction] };
  const [stride, lift] = [wave(STRIDE_MS, nowMs), wave(STRIDE_MS, nowMs + STRIDE_MS / 4)];

  if (deed === "digging") return { ...looking, ...swingOf(ageMs / SWING_MS, direction), stride: 0.7 * stride, lift };
  if (deed === "walking") {
    const hands = { frontHand: { x: 8 - 1.5 * stride, y: 9 }, backHand: { x: -7 + 3 * stride, y: 9 } };
    return { ...looking, ...hands, lean: DY[direction] ? 0 : 0.12, hop: 1.5 * Math.abs(stride), stride, lift };
  }
  if (deed === "pushing") {
    const hands = { frontHand: { x: 11.5, y: 4.5 }, backHand: { x: 10, y: -1 } };
    const heave = {
      lean: 0.26 + 0.03 * wave(420),
      stride: 0.4 + 0.6 * wave(420),
      lift: 0.5 * wave(420, clockMs + 105),
    };
    return { ...AT_EASE, ...hands, ...heave, face: Face.effort, squash: 0.05, pick: undefined };
  }
  if (deed === "straining") {
    const hands = { frontHand: { x: 11, y: -17 }, backHand: { x: -11, y: -17 } };
    const face = clockMs % 1800 < 1100 ? Face.effort : Face.worried;
    return {
      ...AT_EASE,
      ...hands,
      face,
      squash: 0.12 + 0.015 * wave(700),
      lean: 0.02 * wave(350),
      stride: 0.6,
      pick: undefined,
    };
  }
  if (deed === "reeling") {
    const hands = { frontHand: { x: 11, y: 12 }, backHand: { x: -11, y: 12 } };
    const sway = { lean: 0.1 * wave(800), nod: 0.2 * wave(800, clockMs + 200) };
    return { ...AT_EASE, ...hands, ...sway, face: Face.dazed, squash: 0.14, pick: undefined };
  }
  if (deed === "fidgeting" && !isCalm) return fidgetOf(ageMs / FIDGET_MS, seat + Math.floor((nowMs - ageMs) / 1000));
  return { ...looking, face: clockMs % 3700 > 3560 ? Face.blinking : face, squash: 0.022 * wave(2200) };
}

/** The pick comes down fast, and is drawn back slowly. */
function swingOf(progress: number, direction: number): Partial<Pose> {
  const reach = progress < 0.3 ? (progress / 0.3) ** 2 : 1 - ((progress - 0.3) / 0.7) ** 2;
  const aim = direction === UP ? -1.2 : direction === DOWN ? 0.9 : 0;
  const angle = aim - 0.3 + 1.9 * reach;
  return {
    pick: angle,
    frontHand: { x: 6 + 3 * Math.sin(angle) - 2 * Math.min(0, aim), y: 5 + 5 * aim - 3 * Math.cos(angle) },
    lean: direction === UP ? -0.08 : 0.24 * reach - 0.06,
    squash: 0.08 * reach * Math.sign(aim + 0.1),
  };
}

/** Twirls the pick, hops, or looks about and taps a foot. */
function fidgetOf(progress: number, choice: number): Pose {
  const swell = Math.sin(Math.PI * progress);
  if (choice % 3 === 0) {
    const spin = 2 * Math.PI * (1 - Math.cos(Math.PI * progress));
    return {
      ...AT_EASE,
      face: Face.up,
      pick: RESTING_PICK + spin,
      frontHand: { x: 7.5 + 3 * swell, y: 10 - 8 * swell },
    };
  }
  const beat = Math.sin(4 * Math.PI * progress);
  if (choice % 3 === 1) return { ...AT_EASE, hop: 3.5 * Math.max(0, -beat), squash: 0.1 * beat };
  return { ...AT_EASE, face: beat > 0 ? Face.up : Face.down, nod: -0.25 * beat * swell, lift: Math.abs(beat) };
}
