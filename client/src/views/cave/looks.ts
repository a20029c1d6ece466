// How each element is drawn. A new element gets a row in one of the two tables.

import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import { hashNumbers } from "#shared/core/hash.ts";
import type { State } from "#shared/core/state.ts";
import * as Element from "#shared/games/cave/elements.ts";
import { headingOf, restMovesOf } from "#shared/games/cave/enemies.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { MAGIC_STATE, STATUS, Status } from "#shared/games/cave/variables.ts";
import type { Sprite } from "../sprite.ts";
import {
  AMOEBA_FRAMES,
  amoeba,
  amoebaVariant,
  butterfly,
  creatureVariant,
  firefly,
  voodoo,
  WING_FRAMES,
} from "./creature-sprites.ts";
import { chaser, digger, diggerVariant, type Facing, Pose, wanderer, wandererVariant } from "./figure-sprites.ts";
import { diamondBlast, formingRock, formingSteel, hatching } from "./forming-sprites.ts";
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
import {
  brick,
  expandingWall,
  grave,
  MAGIC_FRAMES,
  magicWall,
  magicWallVariant,
  SLIME_FRAMES,
  Spread,
  slime,
} from "./wall-sprites.ts";

/** What a look may depend on, besides its own cell. */
export interface Moment {
  readonly state: State;
  readonly nowMs: number;
  /** Steps' worth of time since the round ended, in which the last blasts burn out. */
  readonly stepsSinceEnd: number;
  facingOf(seat: number): Facing;
  isGliding(at: number): boolean;
}

export interface Look {
  readonly sprite: Sprite;
  /** Gives undefined to draw nothing. Without this, the variant is 0. */
  readonly variant?: (moment: Moment, at: number) => number | undefined;
}

type Looks = Readonly<Record<number, Look | undefined>>;

const DIAMOND_LOOK: Look = { sprite: diamond, variant: glintFrame };
const MAGIC_STATES = ["dormant", "active", "spent"] as const;

/** Drawn first, square on its cell. */
export const TERRAIN_LOOKS: Looks = {
  [Element.DIRT]: { sprite: dirt, variant: ({ state }, at) => dirtVariantAt(state, at) },
  [Element.STEEL]: { sprite: steel },
  [Element.HIDDEN_EXIT]: { sprite: steel },
  [Element.OPEN_HIDDEN_EXIT]: { sprite: steel },
  [Element.BRICK]: { sprite: brick },
  [Element.MAGIC_WALL]: { sprite: magicWall, variant: magicGlow },
  [Element.SLIME]: { sprite: slime, variant: ({ nowMs }) => beat(nowMs, 140, SLIME_FRAMES) },
  [Element.GRAVE]: { sprite: grave },
  [Element.VOODOO]: { sprite: voodoo },
  [Element.ENTRANCE]: { sprite: entrance },
  ...stagesOf(Element.HATCHING, 3, hatching),
  ...stagesOf(Element.FORMING_STEEL, 4, formingSteel),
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
  ...stagesOf(Element.BLAST, BLAST_STAGES, blast, true),
  ...stagesOf(Element.DIAMOND_BLAST, BLAST_STAGES, diamondBlast),
  ...stagesOf(Element.FORMING_ROCK, 4, formingRock),
  ...facingsOf(Element.FIREFLY, firefly),
  ...facingsOf(Element.BUTTERFLY, butterfly),
  [Element.AMOEBA]: { sprite: amoeba, variant: amoebaShape },
  [Element.SIDEWAYS_WALL]: { sprite: expandingWall, variant: () => Spread.sideways },
  [Element.UPRIGHT_WALL]: { sprite: expandingWall, variant: () => Spread.upright },
  [Element.FOUR_WAY_WALL]: { sprite: expandingWall, variant: () => Spread.everyWay },
  [Element.WANDERER]: { sprite: wanderer, variant: wandererPose },
  [Element.CHASER]: { sprite: chaser, variant: ({ nowMs }) => beat(nowMs, 220, 2) },
};

/** Dirt meets a hidden exit as it does a wall, or its edge would give the exit away. */
export function dirtVariantAt(state: State, at: number): number {
  const { wall, hidden } = Element.Trait;
  const isSolid = (cell: number): boolean => cell === Element.DIRT || Element.has(cell, wall | hidden);
  return dirtVariant(scatter(at) % DIRT_PATTERNS, openSidesOf(state, at, isSolid));
}

/** A bit for each direction in which the neighbour does not join on. */
function openSidesOf(state: State, at: number, joinsOn: (cell: number) => boolean): number {
  let openSides = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (!joinsOn(state.cells[neighbour(state, at, direction)])) openSides |= 1 << direction;
  }
  return openSides;
}

/** Once the round is over the stages play on by themselves, to the last one or to nothing. */
function stagesOf(first: number, count: number, sprite: Sprite, burnsOut = false): Looks {
  const lookOf = (stage: number): Look => ({
    sprite,
    variant: ({ stepsSinceEnd }) =>
      stage + stepsSinceEnd < count ? stage + stepsSinceEnd : burnsOut ? undefined : count - 1,
  });
  return Object.fromEntries(Array.from({ length: count }, (_, stage) => [first + stage, lookOf(stage)]));
}

function facingsOf(first: number, sprite: Sprite): Looks {
  const lookOf = (facing: number): Look => ({
    sprite,
    variant: ({ nowMs }) => creatureVariant(facing, beat(nowMs, 80, WING_FRAMES)),
  });
  return Object.fromEntries(Array.from({ length: DIRECTION_COUNT }, (_, facing) => [first + facing, lookOf(facing)]));
}

function magicGlow({ state, nowMs }: Moment): number {
  return magicWallVariant(MAGIC_STATES[state.vars[MAGIC_STATE]], beat(nowMs, 70, MAGIC_FRAMES));
}

function amoebaShape({ state, nowMs }: Moment, at: number): number {
  const openSides = openSidesOf(state, at, (cell) => cell === Element.AMOEBA);
  return amoebaVariant(beat(nowMs, 150, AMOEBA_FRAMES), openSides);
}

function glintFrame({ nowMs }: Moment, at: number): number {
  const frame = beat(nowMs + (scatter(at) % 3000), 75, 40);
  return frame < GLINT_FRAMES ? frame : 0;
}

function diggerPose({ state, nowMs, facingOf, isGliding }: Moment, at: number): number | undefined {
  const seat = Element.detailOf(state.cells[at]);
  // The last digger to be lost over the edge stays in the grid.
  if (state.vars[STATUS + seat] === Status.down) return undefined;
  const walking = beat(nowMs, 90, 2) === 0 ? Pose.striding : Pose.passing;
  const standing = beat(nowMs + seat * 700, 120, 30) === 0 ? Pose.blinking : Pose.standing;
  return diggerVariant(seat, facingOf(seat), isGliding(at) ? walking : standing);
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
