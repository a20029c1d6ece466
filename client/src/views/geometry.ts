export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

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
