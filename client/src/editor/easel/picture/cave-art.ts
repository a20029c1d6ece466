import { DX, DY } from "#shared/core/direction.ts";
import { createState } from "#shared/core/state.ts";
import { linkOf } from "#shared/games/cave/doors.ts";
import * as Element from "#shared/games/cave/elements.ts";
import { cellOfTile, START_TILES, TILES } from "#shared/games/cave/formats/tiles.ts";
import type { Theme } from "#shared/games/cave/themes.ts";
import { VAR_COUNT } from "#shared/games/cave/variables.ts";
import { colourOf } from "../../../views/cave/chart.ts";
import { LOOKS, type Moment, spriteOf } from "../../../views/cave/looks.ts";
import { closedExit } from "../../../views/cave/sprites/doors.ts";
import { doorVariant } from "../../../views/cave/sprites/machines.ts";
import { SCENERIES } from "../../../views/cave/themes/sceneries.ts";
import type { Scenery } from "../../../views/cave/themes/scenery.ts";
import { paintDigger } from "../../../views/diggers/portrait.ts";
import { outlined, placed } from "../../../views/pen.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { SPRITE_UNITS, type Sprite } from "../../../views/sprite.ts";
import { type Art, drawCharacter, type Ground, looksFrom, type TileLook } from "./look.ts";

/** The middle cell of the three by three in which a tile is posed. */
const MIDDLE = 4;
const PORTRAIT_PX = 128;

export function caveArt(theme: Theme): Art {
  const scenery = SCENERIES[theme];
  return { backdrop: scenery.backWall, looks: looksFrom([...TILES].map((tile) => [tile, lookOfTile(tile, scenery)])) };
}

function lookOfTile(tile: string, scenery: Scenery): TileLook {
  const cell = cellOfTile(tile);
  const { earth, brick, bedrock, colours } = scenery;
  const colour = colourOf(Element.elementOf(cell), colours);
  const grounds: Partial<Record<number, Ground>> = {
    [Element.DIRT]: earth,
    [Element.BRICK]: brick,
    [Element.STEEL]: bedrock,
  };
  if (START_TILES.includes(tile)) return { colour, sprite: diggerOf(START_TILES.indexOf(tile)) };
  if (cell === Element.HIDDEN_EXIT) return { colour, ground: bedrock, sprite: hiddenExit };
  return { colour, ground: cell === Element.EXIT ? bedrock : grounds[cell], sprite: spriteOfCell(cell, scenery) };
}

/** As the game draws that cell when it is alone and at rest. A creature also shows which way it will set off. */
function spriteOfCell(cell: number, scenery: Scenery): Sprite | undefined {
  const look = LOOKS[Element.elementOf(cell)];
  if (!look) return undefined;
  const state = createState(3, 3, VAR_COUNT);
  state.cells[MIDDLE] = cell;
  const moment: Moment = {
    state,
    scenery,
    clockMs: 0,
    stepsSinceEnd: 0,
    rockVariantAt: () => 0,
    doorVariantAt: () => doorVariant(linkOf(cell), 0, false),
    isStrainedAt: () => false,
  };
  const sprite = spriteOf(look, scenery);
  // One that spills over its cell in play is shrunk to fit.
  const [x, y, scale] = sprite.span ? [1.9, 2.8, 0.88] : [0, 0, 1];
  return (pen) => {
    placed(pen, x, y, 0, scale, () => sprite(pen, look.variant?.(moment, MIDDLE) ?? 0));
    if (!Element.has(cell, Element.Trait.creature)) return;
    const facing = Element.facingOf(cell);
    placed(pen, 16, 16, Math.atan2(DY[facing], DX[facing]), 1, () => outlined(pen, "#ffffff", "M9-5.5l7 5.5-7 5.5z"));
  };
}

function diggerOf(seat: number): Sprite {
  // A digger is made of sprites, and one sprite cannot be painted while another is.
  const portrait = document.createElement("canvas");
  paintDigger(portrait, PORTRAIT_PX, seat);
  return (pen) => {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(portrait, 0, 0, SPRITE_UNITS, SPRITE_UNITS);
    if (seat > 0) drawCharacter(pen, String(seat + 1), SEAT_COLOURS[seat], 26, 25, 14);
  };
}

const hiddenExit: Sprite = (pen) => {
  placed(pen, 5, 5, 0, 0.7, () => closedExit(pen, 0));
  drawCharacter(pen, "?", "#ffffff", 26, 25, 14);
};
