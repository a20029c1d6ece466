// How each element is drawn. A new element gets a row in one of the two tables.

import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import { hashNumbers } from "#shared/core/hash.ts";
import type { State } from "#shared/core/state.ts";
import * as Element from "#shared/games/cave/elements.ts";
import { headingOf, restMovesOf } from "#shared/games/cave/enemies.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import type { Sprite } from "../sprite.ts";
import { chaser, digger, diggerVariant, Pose, wanderer, wandererVariant } from "./figure-sprites.ts";
import { BLAST_STAGES, blast, diamond, GLINT_FRAMES, rock } from "./object-sprites.ts";
import {
  closedExit,
  DIRT_PATTERNS,
  dirt,
  dirtVariant,
  entrance,
  GLOW_FRAMES,
  openExit,
  steel,
} from "./terrain-sprites.ts";

/** What a look may depend on, besides its own cell. */
export interface Moment {
  readonly state: State;
  readonly nowMs: number;
  /** Steps' worth of time since the round ended, in which the last blasts burn out. */
  readonly stepsSinceEnd: number;
  facesLeft(seat: number): boolean;
  isGliding(at: number): boolean;
}

export interface Look {
  readonly sprite: Sprite;
  /** Gives undefined to draw nothing. Without this, the variant is 0. */
  readonly variant?: (moment: Moment, at: number) => number | undefined;
}

type Looks = Readonly<Record<number, Look | undefined>>;

const DIAMOND_LOOK: Look = { sprite: diamond, variant: glintFrame };
const BLAST_LOOK: Look = { sprite: blast, variant: blastStage };

/** Drawn first, square on its cell. */
export const TERRAIN_LOOKS: Looks = {
  [Element.DIRT]: { sprite: dirt, variant: ({ state }, at) => dirtVariantAt(state, at) },
  [Element.STEEL]: { sprite: steel },
  [Element.ENTRANCE]: { sprite: entrance },
  [Element.EXIT]: { sprite: closedExit },
  [Element.OPEN_EXIT]: { sprite: openExit, variant: ({ nowMs }) => beat(nowMs, 70, GLOW_FRAMES) },
};

/** Drawn over the terrain, gliding from cell to cell. */
export const THING_LOOKS: Looks = {
  [Element.ROCK]: { sprite: rock },
  [Element.FALLING_ROCK]: { sprite: rock },
  [Element.DIAMOND]: DIAMOND_LOOK,
  [Element.FALLING_DIAMOND]: DIAMOND_LOOK,
  [Element.DIGGER]: { sprite: digger, variant: diggerPose },
  [Element.BLAST_1]: BLAST_LOOK,
  [Element.BLAST_2]: BLAST_LOOK,
  [Element.BLAST_3]: BLAST_LOOK,
  [Element.BLAST_4]: BLAST_LOOK,
  [Element.BLAST_5]: BLAST_LOOK,
  [Element.WANDERER]: { sprite: wanderer, variant: wandererPose },
  [Element.CHASER]: { sprite: chaser, variant: ({ nowMs }) => beat(nowMs, 220, 2) },
};

export function dirtVariantAt(state: State, at: number): number {
  let openSides = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const cell = state.cells[neighbour(state, at, direction)];
    if (cell !== Element.DIRT && !Element.has(cell, Element.Trait.wall)) openSides |= 1 << direction;
  }
  return dirtVariant(scatter(at) % DIRT_PATTERNS, openSides);
}

function glintFrame({ nowMs }: Moment, at: number): number {
  const frame = beat(nowMs + (scatter(at) % 3000), 75, 40);
  return frame < GLINT_FRAMES ? frame : 0;
}

function blastStage({ state, stepsSinceEnd }: Moment, at: number): number | undefined {
  const stage = state.cells[at] - Element.BLAST_1 + stepsSinceEnd;
  return stage < BLAST_STAGES ? stage : undefined;
}

function diggerPose({ state, nowMs, facesLeft, isGliding }: Moment, at: number): number {
  const seat = Element.detailOf(state.cells[at]);
  const walking = beat(nowMs, 90, 2) === 0 ? Pose.striding : Pose.passing;
  const standing = beat(nowMs + seat * 700, 120, 30) === 0 ? Pose.blinking : Pose.standing;
  return diggerVariant(seat, facesLeft(seat), isGliding(at) ? walking : standing);
}

function wandererPose({ state, nowMs }: Moment, at: number): number {
  const cell = state.cells[at];
  return wandererVariant(headingOf(cell), restMovesOf(cell) > 0, beat(nowMs, 180, 2));
}

function beat(nowMs: number, frameMs: number, frameCount: number): number {
  return Math.floor(nowMs / frameMs) % frameCount;
}

/** A fixed, patternless number for a cell. */
function scatter(at: number): number {
  return hashNumbers([at, at >> 3, at]) >>> 9;
}
