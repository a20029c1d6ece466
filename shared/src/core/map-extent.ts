// Tells the rows of a text map from the titles and comments around it.

import type { Line } from "./lines.ts";
import { commonest, MIN_SIDE } from "./tile-map.ts";

const RULER = /^[-+|*%$^]+$/;
const SOLID_WALL = /^#+$/;

/** `lines` are all that are neither blank nor settings. Inside the map, a comment is an error. */
export function extentOfMap(lines: readonly Line[], tiles: string): [first: number, end: number] {
  const texts = lines.map(({ text }) => text.trim());
  const width = commonest(texts.filter((text) => isWalled(text) || isTiles(text, tiles)).map(({ length }) => length));
  // A title in capitals, or a line under it, can be all tiles. It gives itself away by its width or its kind.
  const fits = (text: string): boolean => /^.?#\S*$/.test(text) || (text.length === width && !RULER.test(text));
  const isRow = (text: string): boolean => isWalled(text) || (isTiles(text, tiles) && fits(text));
  const first = Math.max(0, texts.findIndex(isRow));
  const end = Math.max(first, texts.findLastIndex(isRow) + 1);
  const rows = lines.slice(first, end);
  const above = bannerLength(rows, width);
  return [first + above, end - bannerLength(rows.slice(above).reverse(), width)];
}

/**
 * How many of the first lines are a banner drawn in `#`. The map's own wall follows it, and either
 * every line of the banner has another width, or the banner is closed, set apart, and has no entrance.
 */
function bannerLength(rows: readonly Line[], width: number): number {
  const gapBefore = (index: number): number => Math.abs(rows[index].number - rows[index - 1].number);
  const usualGap = commonest(rows.slice(1).map((_, index) => gapBefore(index + 1)));
  let length = 0;
  let isOtherWidth = true;
  for (let index = 1; index <= rows.length - MIN_SIDE; index++) {
    const [before, text] = [rows[index - 1].text.trim(), rows[index].text.trim()];
    isOtherWidth &&= before.length !== width;
    if (before.length === width && before.includes("P")) break;
    const isSetApart = SOLID_WALL.test(before) && gapBefore(index) > usualGap;
    if (text.length === width && SOLID_WALL.test(text) && (isOtherWidth || isSetApart)) length = index;
  }
  return length;
}

/** A row with a slip or two of the finger is still a row, so that the slip gets reported. */
function isWalled(text: string): boolean {
  return /^#\S.*#$/.test(text) && !/[a-z]{3}/.test(text.replace(/[nuv]{3,}/g, ""));
}

function isTiles(text: string, tiles: string): boolean {
  let foreignCount = 0;
  for (const character of text) if (!tiles.includes(character) && ++foreignCount > 1) return false;
  return text.length >= MIN_SIDE && 3 * foreignCount < text.length;
}
