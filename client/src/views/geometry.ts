import { columnOf, rowOf } from "#shared/core/state.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** The column and row of a cell that is given by its index. */
export function placeOfCell(grid: Size, at: number): Point {
  return { x: columnOf(grid, at), y: rowOf(grid, at) };
}

export function wholeOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** By that much on every side. Less than 0 shrinks it. */
export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** With a `gap`, also whether they come that close. */
export function overlap(a: Box, b: Box, gap = 0): boolean {
  const isAcross = a.x < b.x + b.width + gap && b.x < a.x + a.width + gap;
  return isAcross && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
