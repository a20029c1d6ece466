// How each element is drawn, but for terrain and diggers. A new element gets a row in the table.

import { DIRECTION_COUNT } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { isPressed } from "#shared/games/cave/doors.ts";
import * as Element from "#shared/games/cave/elements.ts";
import { headingOf, restMovesOf } from "#shared/games/cave/enemies.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { MAGIC_STATE } from "#shared/games/cave/variables.ts";
import { scatter } from "../scatter.ts";
import type { Sprite } from "../sprite.ts";
import { BLAST_STAGES, blast, blastVariant } from "./sprites/blasts.ts";
import { Boulder, heavyBoulder } from "./sprites/boulder.ts";
import * as Creature from "./sprites/creatures.ts";
import { closedExit, EXIT_FRAMES, entrance, openExit } from "./sprites/doors.ts";
import { chaser, ENEMY_FRAMES, wanderer, wandererVariant } from "./sprites/enemies.ts";
import { diamondBlast, formingRock, formingSteel, hatching } from "./sprites/forming.ts";
import { KEY_FRAMES, key, keyVariant, lock } from "./sprites/keys.ts";
import { door, plate, plateVariant } from "./sprites/machines.ts";
import { diamond, GLINT_FRAMES } from "./sprites/objects.ts";
import * as Wall from "./sprites/walls.ts";
import type { Scenery } from "./themes/scenery.ts";

/** What a look may depend on, besides its own cell. */
export interface Moment {
  readonly state: State;
  readonly scenery: Scenery;
  /** The time for motion that is only decoration. It stands at 0 in a calm picture. */
  readonly clockMs: number;
  /** Steps' worth of time since the round ended, in which the last blasts burn out. */
  readonly stepsSinceEnd: number;
  rockVariantAt(at: number): number;
  doorVariantAt(at: number): number | undefined;
  /** A digger has just pushed at it alone. */
  isStrainedAt(at: number): boolean;
}

export interface Look {
  /** A name stands for the theme's own sprite. */
  readonly sprite: Sprite | "rock";
  /** Gives undefined to draw nothing. Without this, the variant is 0. */
  readonly variant?: (moment: Moment, at: number) => number | undefined;
  /** Smoke lies under effects, and a danger over everything, so that nothing can hide it. */
  readonly layer?: "smoke" | "danger";
}

type Looks = Readonly<Record<number, Look | undefined>>;

const GLINT_EVERY_MS = 3400;
const ROCK_LOOK: Look = { sprite: "rock", variant: (moment, at) => moment.rockVariantAt(at) };
const DIAMOND_LOOK: Look = { sprite: diamond, variant: glintFrame };

export const LOOKS: Looks = {
  [Element.ROCK]: ROCK_LOOK,
  [Element.FALLING_ROCK]: { ...ROCK_LOOK, layer: "danger" },
  [Element.HEAVY_BOULDER]: { sprite: heavyBoulder, variant: boulderStrain },
  [Element.FALLING_HEAVY_BOULDER]: { sprite: heavyBoulder, layer: "danger" },
  [Element.DIAMOND]: DIAMOND_LOOK,
  [Element.FALLING_DIAMOND]: { ...DIAMOND_LOOK, layer: "danger" },
  [Element.ENTRANCE]: { sprite: entrance },
  [Element.EXIT]: { sprite: closedExit },
  [Element.OPEN_EXIT]: { sprite: openExit, variant: ({ clockMs }) => beat(clockMs, 900, EXIT_FRAMES) },
  [Element.MAGIC_WALL]: { sprite: Wall.magicWall, variant: magicGlow },
  [Element.SLIME]: {
    sprite: Wall.slime,
    variant: ({ clockMs }, at) => beat(clockMs + 420 * at, 1120, Wall.SLIME_FRAMES),
  },
  [Element.SIDEWAYS_WALL]: spreading(Wall.Spread.sideways),
  [Element.UPRIGHT_WALL]: spreading(Wall.Spread.upright),
  [Element.FOUR_WAY_WALL]: spreading(Wall.Spread.everyWay),
  [Element.GRAVE]: { sprite: Wall.grave },
  [Element.VOODOO]: { sprite: Creature.voodoo, variant: ({ clockMs }) => beat(clockMs, 2400, Creature.VOODOO_FRAMES) },
  [Element.AMOEBA]: { sprite: Creature.amoeba, variant: amoebaShape },
  [Element.WANDERER]: { sprite: wanderer, variant: wandererPose, layer: "danger" },
  [Element.CHASER]: { sprite: chaser, variant: ({ clockMs }) => beat(clockMs, 480, ENEMY_FRAMES), layer: "danger" },
  ...seriesOf(Element.PLATE, Element.LINK_COUNT, (link) => ({
    sprite: plate,
    variant: ({ state }, at) => plateVariant(link, isPressed(state.cells[at])),
  })),
  ...seriesOf(Element.DOOR, Element.LINK_COUNT, () => ({
    sprite: door,
    variant: (moment, at) => moment.doorVariantAt(at),
  })),
  ...seriesOf(Element.KEY, Element.KEY_COLOURS.length, (colour) => ({
    sprite: key,
    variant: ({ clockMs }) => keyVariant(colour, beat(clockMs, 1300, KEY_FRAMES)),
  })),
  ...seriesOf(Element.LOCK, Element.KEY_COLOURS.length, (colour) => ({ sprite: lock, variant: () => colour })),
  ...facingsOf(Element.FIREFLY, Creature.firefly),
  ...facingsOf(Element.BUTTERFLY, Creature.butterfly),
  ...stagesOf(Element.HATCHING, 3, hatching),
  ...stagesOf(Element.FORMING_STEEL, 4, formingSteel),
  ...stagesOf(Element.FORMING_ROCK, 4, formingRock),
  ...stagesOf(Element.BLAST, BLAST_STAGES, blast),
  ...stagesOf(Element.DIAMOND_BLAST, BLAST_STAGES, diamondBlast),
};

export function spriteOf({ sprite }: Look, scenery: Scenery): Sprite {
  return sprite === "rock" ? scenery.rock : sprite;
}

/** For elements whose codes follow each other. */
function seriesOf(first: number, count: number, lookOf: (index: number) => Look): Looks {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [first + index, lookOf(index)]));
}

/** Once the round is over the stages play on by themselves, to the last one or, for a blast, to nothing. */
function stagesOf(first: number, count: number, sprite: Sprite): Looks {
  const isBlast = sprite === blast || sprite === diamondBlast;
  const lookOf = (stage: number): Look => ({
    sprite,
    layer: isBlast ? "smoke" : undefined,
    variant({ stepsSinceEnd }, at): number | undefined {
      if (sprite === blast && stage + stepsSinceEnd >= count) return undefined;
      const shown = Math.min(count - 1, stage + stepsSinceEnd);
      return isBlast ? blastVariant(shown, scatter(at)) : shown;
    },
  });
  return seriesOf(first, count, lookOf);
}

function facingsOf(first: number, sprite: Sprite): Looks {
  const lookOf = (facing: number): Look => ({
    sprite,
    variant: ({ clockMs }) => Creature.creatureVariant(facing, beat(clockMs, 380, Creature.WING_FRAMES)),
    layer: "danger",
  });
  return seriesOf(first, DIRECTION_COUNT, lookOf);
}

function spreading(spread: number): Look {
  return {
    sprite: Wall.expandingWall,
    variant: ({ clockMs }) => Wall.expandingWallVariant(spread, beat(clockMs, 1200, Wall.SPREAD_FRAMES)),
  };
}

function boulderStrain(moment: Moment, at: number): number {
  if (!moment.isStrainedAt(at)) return Boulder.still;
  return beat(moment.clockMs, 340, 2) === 0 ? Boulder.strained : Boulder.nudged;
}

function magicGlow({ state, clockMs }: Moment): number {
  const magic = Wall.MAGIC_STATES[state.vars[MAGIC_STATE]];
  return Wall.magicWallVariant(magic, beat(clockMs, magic === "active" ? 640 : 2400, Wall.MAGIC_FRAMES));
}

function amoebaShape({ state, clockMs }: Moment, at: number): number {
  let openSides = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (state.cells[neighbour(state, at, direction)] !== Element.AMOEBA) openSides |= 1 << direction;
  }
  return Creature.amoebaVariant(beat(clockMs + (scatter(at) % 1400), 1400, Creature.AMOEBA_FRAMES), openSides);
}

function glintFrame({ clockMs }: Moment, at: number): number {
  const frame = Math.floor(((clockMs + scatter(at)) % GLINT_EVERY_MS) / 65);
  return clockMs > 0 && frame < GLINT_FRAMES ? frame : 0;
}

function wandererPose({ state, clockMs }: Moment, at: number): number {
  const cell = state.cells[at];
  return wandererVariant(headingOf(cell), restMovesOf(cell) > 0, beat(clockMs, 400, ENEMY_FRAMES));
}

/** The frame of a loop. No loop is shorter than a third of a second, so none can flash more often. */
function beat(clockMs: number, loopMs: number, frameCount: number): number {
  return Math.floor((clockMs / loopMs) * frameCount) % frameCount;
}
