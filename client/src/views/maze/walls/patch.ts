// Paints a part of the maze: its floor, its walls, its small coins, and what lies round it.

import { DIRECTION_COUNT, DX, DY } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { COIN, isOpen, WALL } from "#shared/games/maze/cells.ts";
import { type Box, contains, type Point, wholeOf } from "../../geometry.ts";
import type { Painter } from "../../painter.ts";
import { fill, glow, INK, line, placed, within } from "../../pen.ts";
import { randomFrom, scatter } from "../../scatter.ts";
import { SPRITE_UNITS, type Sprite, spanning } from "../../sprite.ts";
import { coin } from "../sprites/coins.ts";
import { outlinesOf, roundedPath } from "./outline.ts";
import { type Palette, paletteOf } from "./palettes.ts";

// In a cell's units. Walls are thinner than their cells, which leaves room for players who are larger than theirs.
const WALL_INSET = 6;
const WALL_HEIGHT = 5;
/** The part of a path's cell that no wall or shadow reaches. */
const CLEAR_SHARE = 0.75;
/** Smaller cells are plain squares, which are as clear and far quicker. */
const LEAST_DRAWN_CELL_PX = 8;
const VARIETY = 12;
const CELLS_TO_A_TRINKET = 11;

/** Variants are the theme's own, so a sheet serves one theme. */
export interface Trimmings {
  readonly grain: Sprite;
  readonly trinket: Sprite;
}

export function trimmingsOf(palette: Palette): Trimmings {
  return {
    grain: spanning(2, (pen, variant) => palette.grain(pen, randomFrom(variant))),
    trinket: (pen, variant) => placed(pen, 16, 14, variant, 1, () => palette.trinket(pen, randomFrom(variant))),
  };
}

/** `cells` are those that the painter shows. What is painted never depends on where a patch ends. */
export function paintPatch(painter: Painter, state: State, cells: Box, trimmings: Trimmings): void {
  const { context, framing } = painter;
  const maze = wholeOf(state);
  const around = { x: cells.x - 2, y: cells.y - 2, width: cells.width + 4, height: cells.height + 4 };
  const isWall = (x: number, y: number): boolean =>
    contains(maze, { x, y }) && state.cells[y * state.width + x] === WALL;
  const { outside, top } = paletteOf(state);
  context.fillStyle = outside;
  context.fillRect(0, 0, framing.pane.width, framing.pane.height);

  const isDrawn = framing.cellPx >= LEAST_DRAWN_CELL_PX;
  if (isDrawn) paintFloor(painter, state, cells, trimmings);
  if (isDrawn) paintWalls(painter, paletteOf(state), around, isWall, trimmings);
  forEachCell(cells, (place) => {
    if (!contains(maze, place)) return;
    if (!isWall(place.x, place.y)) paintPath(painter, state, place);
    else if (!isDrawn) fillCell(painter, top, place, 1);
  });
}

/** Paints over the middle of a path, when its coin has gone or has come back. */
export function paintPath(painter: Painter, state: State, place: Point): void {
  const at = place.y * state.width + place.x;
  fillCell(painter, floorColour(state, place), place, CLEAR_SHARE);
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const isAtEdge = !contains(wholeOf(state), { x: place.x + DX[direction], y: place.y + DY[direction] });
    if (!isAtEdge || !isOpen(state, at, direction)) continue;
    painter.inCell(place, () => {
      painter.context.rotate(Math.atan2(DY[direction], DX[direction]));
      line(painter.context, `${paletteOf(state).rim}c0`, 2.8, "M-7-6l5 6-5 6M2-6l5 6-5 6");
    });
  }
  if (state.cells[at] === COIN) painter.sprite(coin, 0, place);
}

function paintFloor(painter: Painter, state: State, cells: Box, { trinket }: Trimmings): void {
  const maze = wholeOf(state);
  const { x, y, width } = painter.boxOf({ x: maze.width / 2, y: maze.height / 2 });
  glow(painter.context, paletteOf(state).top, x, y, 1.1 * width * Math.max(maze.width, maze.height), 0.3);
  const inland = { x: 1, y: 1, width: maze.width - 2, height: maze.height - 2 };
  forEachCell(cells, (place) => {
    const luck = scatter(place.x, place.y);
    if (contains(maze, place)) {
      // The border's outer half stands on the ground outside.
      const isPaved = contains(inland, place) || state.cells[place.y * state.width + place.x] !== WALL;
      if (isPaved) fillCell(painter, floorColour(state, place), place, 1);
    } else if (luck % CELLS_TO_A_TRINKET === 0) painter.sprite(trinket, (luck >> 8) % VARIETY, place, 0.22);
  });
}

function paintWalls(
  painter: Painter,
  { top, rim, front }: Palette,
  cells: Box,
  isWall: (x: number, y: number) => boolean,
  { grain, trinket }: Trimmings,
): void {
  const { context: pen, framing } = painter;
  const path = roundedPath(outlinesOf(cells, isWall), WALL_INSET);
  const scale = framing.cellPx / SPRITE_UNITS;
  const atHeight = (height: number): void =>
    pen.setTransform(scale, 0, 0, scale, framing.leftPx, framing.topPx + (WALL_HEIGHT / 2 - height) * scale);
  const isMidWall = ({ x, y }: Point): boolean =>
    (isWall(x - 1, y) && isWall(x + 1, y)) || (isWall(x, y - 1) && isWall(x, y + 1));
  atHeight(-1.5);
  line(pen, "#00000038", 7, path);
  atHeight(0);
  line(pen, INK, 3, path);
  fill(pen, front, path);
  atHeight(WALL_HEIGHT);
  line(pen, `${INK}70`, 2, path);
  fill(pen, top, path);
  within(pen, path, () => {
    pen.resetTransform();
    for (const sprite of [grain, trinket]) {
      forEachCell(cells, (place) => {
        const luck = scatter(place.x, place.y);
        // On a wall's end or on a lone post, a trinket would look like something to eat.
        const hasTrinket = luck % CELLS_TO_A_TRINKET === 0 && isMidWall(place);
        const isShown = isWall(place.x, place.y) && (sprite === grain || hasTrinket);
        if (isShown) painter.sprite(sprite, (luck >> 8) % VARIETY, place);
      });
    }
    atHeight(WALL_HEIGHT - 0.8);
    line(pen, `${rim}c0`, 2.8, path);
  });
  pen.resetTransform();
}

function floorColour(state: State, { x, y }: Point): string {
  return paletteOf(state).floor[(x + y) % 2];
}

function fillCell(painter: Painter, colour: string, place: Point, share: number): void {
  const { x, y, width } = painter.boxOf(place);
  const marginPx = Math.floor((width * (1 - share)) / 2);
  painter.context.fillStyle = colour;
  painter.context.fillRect(x + marginPx, y + marginPx, width - 2 * marginPx, width - 2 * marginPx);
}

export function forEachCell({ x, y, width, height }: Box, visit: (place: Point) => void): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) visit({ x: column, y: row });
  }
}
