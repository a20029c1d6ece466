// What is drawn over the map, with the pen's origin at the map's corner.

import { LINK_COUNT } from "#shared/games/cave/elements.ts";
import { LINK_COLOURS } from "../../../views/cave/sprites/machines.ts";
import { type Box, contains, type Point, placeOfCell } from "../../../views/geometry.ts";
import { INK, type Pen } from "../../../views/pen.ts";
import { cellAt, type Grid } from "../../draft/grid.ts";
import type { Hand } from "../tools/hand.ts";
import { cellsOfLink, linkAt } from "../tools/linking.ts";
import type { Lens } from "./lens.ts";

const MARK_COLOURS = { error: "#ff3b30", warning: "#ffc233", cursor: "#ffffff", selection: "#7fe6ff" } as const;

/** In CSS pixels. */
const LEAST_RULED_CELL = 14;
const LEAST_MARK = 9;
const MAX_MARKS_A_FINDING = 300;
const MAX_LINES_A_LINK = 60;

export function drawMarks(pen: Pen, hand: Hand, lens: Lens): void {
  const { grid, cursor, box, linkFrom } = hand;
  if (lens.cellPx >= LEAST_RULED_CELL * lens.pixelRatio) drawRuling(pen, lens);
  drawLinks(pen, hand, lens);
  drawFindings(pen, hand, lens);
  if (box) frame(pen, lens, box, MARK_COLOURS.selection, { isDashed: true });
  if (linkFrom !== undefined) frame(pen, lens, boxAt(placeOfCell(grid, linkFrom)), MARK_COLOURS.selection);
  if (cursor) frame(pen, lens, boxAt(cursor), MARK_COLOURS.cursor, { isWide: true });
}

/** What the marks depend on, but for the cursor. While one of these is the same object, it looks the same. */
export function marksOf(hand: Hand): unknown[] {
  const { grid, box, linkFrom, bench } = hand;
  const { findings } = bench.notes;
  const shownLinks = shownLinksOf(hand).join();
  return [JSON.stringify(box), linkFrom, findings.length && findings, shownLinks, shownLinks && grid];
}

/** All of them while linking, and otherwise the one under the cursor. */
function shownLinksOf({ grid, cursor, choices, bench }: Hand): number[] {
  const pointed = cursor && linkAt(grid, cellAt(grid, cursor));
  if (bench.draft.game !== "cave") return [];
  return [...Array(LINK_COUNT).keys()].filter((link) => choices.tool === "link" || link === pointed);
}

function drawRuling(pen: Pen, { visible, cellPx }: Lens): void {
  const { x, y, width, height } = visible;
  pen.fillStyle = "#ffffff14";
  for (let column = x + 1; column < x + width; column++) pen.fillRect(column * cellPx, y * cellPx, 1, height * cellPx);
  for (let row = y + 1; row < y + height; row++) pen.fillRect(x * cellPx, row * cellPx, width * cellPx, 1);
}

function drawLinks(pen: Pen, hand: Hand, { cellPx, pixelRatio }: Lens): void {
  const { grid } = hand;
  const middleOf = (at: number): [number, number] => {
    const { x, y } = placeOfCell(grid, at);
    return [(x + 0.5) * cellPx, (y + 0.5) * cellPx];
  };
  for (const link of shownLinksOf(hand)) {
    pen.beginPath();
    for (const [plate, door] of pairsOf(grid, link)) {
      pen.moveTo(...middleOf(plate));
      pen.lineTo(...middleOf(door));
    }
    strokeClearly(pen, LINK_COLOURS[link], pixelRatio);
  }
}

function pairsOf(grid: Grid, link: number): (readonly [number, number])[] {
  const { plates, doors } = cellsOfLink(grid, link);
  const few = (cells: number[]): number[] => cells.slice(0, MAX_LINES_A_LINK);
  return few(plates)
    .flatMap((plate) => few(doors).map((door) => [plate, door] as const))
    .slice(0, MAX_LINES_A_LINK);
}

function drawFindings(pen: Pen, { bench, grid }: Hand, lens: Lens): void {
  const { findings, checked } = bench.notes;
  // Just after a resize, their cells are still those of the other map.
  if (checked?.grid.width !== grid.width) return;
  const { visible } = lens;
  // An error is drawn over a warning.
  for (const { cells, isError } of findings.toReversed()) {
    const shown = cells.map((at) => placeOfCell(grid, at)).filter((place) => contains(visible, place));
    const colour = MARK_COLOURS[isError ? "error" : "warning"];
    for (const place of shown.slice(0, MAX_MARKS_A_FINDING))
      frame(pen, lens, boxAt(place), colour, { isDashed: !isError, isTinted: isError });
  }
}

function boxAt({ x, y }: Point): Box {
  return { x, y, width: 1, height: 1 };
}

function frame(
  pen: Pen,
  { cellPx, pixelRatio }: Lens,
  box: Box,
  colour: string,
  { isDashed = false, isTinted = false, isWide = false } = {},
): void {
  // The cursor goes round a mark, rather than over it.
  const outPx = Math.max(0, LEAST_MARK * pixelRatio - cellPx) / 2 + (isWide ? 3 * pixelRatio : 0);
  pen.beginPath();
  pen.rect(
    box.x * cellPx - outPx,
    box.y * cellPx - outPx,
    box.width * cellPx + 2 * outPx,
    box.height * cellPx + 2 * outPx,
  );
  pen.fillStyle = `${colour}60`;
  if (isTinted) pen.fill();
  strokeClearly(pen, colour, pixelRatio, isDashed);
}

/** On a dark line, so that it shows on any theme. */
function strokeClearly(pen: Pen, colour: string, pixelRatio: number, isDashed = false): void {
  Object.assign(pen, { strokeStyle: INK, lineWidth: 4 * pixelRatio });
  pen.stroke();
  pen.setLineDash(isDashed ? [6 * pixelRatio, 3 * pixelRatio] : []);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 2 * pixelRatio });
  pen.stroke();
  pen.setLineDash([]);
}
