// What the author holds, and what pressing and dragging do with it. Mouse, finger and keys all end here.

import { type Box, clamp, contains, type Point, wholeOf } from "../../../views/geometry.ts";
import { Announcer } from "../../announcer.ts";
import { withGrid } from "../../draft/draft.ts";
import { cellAt, type Grid, isSameGrid, tileAt } from "../../draft/grid.ts";
import type { Workbench } from "../../workbench.ts";
import { SPELLINGS, tilesOf } from "../kinds.ts";
import { linkAt, linked } from "./linking.ts";
import { isStart, painted, scattered } from "./painting.ts";
import { type Axis, mirrored } from "./pieces.ts";
import { Selection } from "./selection.ts";
import { boxBetween, boxCells, floodCells, lineCells } from "./shapes.ts";

export const TOOLS = ["pencil", "line", "rectangle", "fill", "scatter", "eyedropper", "select", "link", "pan"] as const;
export type Tool = (typeof TOOLS)[number];

/** Only a cave has plates and doors to link. */
export function toolsFor({ draft }: Workbench): Tool[] {
  return TOOLS.filter((tool) => tool !== "link" || draft.game === "cave");
}

const PAINTING_TOOLS: readonly Tool[] = ["pencil", "line", "rectangle", "fill", "scatter"];
const FIRST_TILES = { cave: "O", maze: "#" } as const;

/** From a press to its release. Nothing reaches the draft before that, so a stroke can be called off. */
interface Stroke {
  readonly tool: Tool;
  readonly tile: string;
  readonly from: Point;
  /** Seeds the scatter tool, so that each stroke has its own pattern. */
  readonly luck: number;
  /** The selection that it drags. */
  readonly held?: Selection;
  to: Point;
  grid: Grid;
}

interface Choices {
  readonly tool: Tool;
  readonly tile: string;
  readonly isFilled: boolean;
  readonly scatterPercent: number;
}

export class Hand extends Announcer {
  choices: Choices;
  /** The cell under the pointer, or where the keys have gone. */
  cursor: Point | undefined;
  /** The plate or door that waits for its other half. */
  linkFrom: number | undefined;
  linkNews: "notLinkable" | "noFreeLink" | "linked" | undefined;
  private stroke: Stroke | undefined;
  private selected: Selection | undefined;
  private paintingTool: Tool = "pencil";
  private strokeCount = Math.floor(Math.random() * 2 ** 20);

  constructor(readonly bench: Workbench) {
    super();
    this.choices = { tool: "pencil", tile: FIRST_TILES[bench.draft.game], isFilled: false, scatterPercent: 20 };
  }

  /** The map with the stroke that is under way. */
  get grid(): Grid {
    return this.stroke?.grid ?? this.bench.draft.grid;
  }

  get isPressed(): boolean {
    return this.stroke !== undefined;
  }

  get selection(): Selection | undefined {
    return this.selected;
  }

  /** What is selected, or is being dragged out. */
  get box(): Box | undefined {
    const { stroke } = this;
    if (stroke?.held) return movedBy(stroke, stroke.held).box;
    const isBoxed = stroke?.tool === "select" || stroke?.tool === "scatter";
    return isBoxed ? boxBetween(stroke.from, stroke.to) : this.selected?.box;
  }

  /** Keeps up with edits that come from elsewhere, such as undo and typing. Gives the way to stop. */
  follow(): () => void {
    let { grid } = this.bench.draft;
    return this.bench.listen(() => {
      const { game, grid: now } = this.bench.draft;
      if (!tilesOf(game).includes(this.choices.tile)) this.choose({ tile: FIRST_TILES[game] });
      if (!toolsFor(this.bench).includes(this.choices.tool)) this.choose({ tool: this.paintingTool });
      if (now === grid) return;
      grid = now;
      if (this.selected && !isSameGrid(this.selected.grid, now)) this.selected = undefined;
      this.cursor &&= this.within(this.cursor);
      this.cancel();
    });
  }

  choose(change: Partial<Choices>): void {
    const { tool = change.tile === undefined ? this.choices.tool : this.paintingTool } = change;
    if (PAINTING_TOOLS.includes(tool)) this.paintingTool = tool;
    if (tool !== "select" && tool !== "pan") this.selected = undefined;
    this.choices = { ...this.choices, ...change, tool };
    this.linkNews = undefined;
    this.cancel();
  }

  /** `instead` stands in for the choices in this stroke only, as for rubbing out. */
  press(place: Point, instead: Partial<Choices> = {}): void {
    const { tool, tile } = { ...this.choices, ...instead };
    const { grid } = this.bench.draft;
    const isInside = contains(wholeOf(grid), place);
    // A box is easier to start from just outside the map than from its very corner.
    if (!isInside && !["rectangle", "scatter", "select"].includes(tool)) return;
    const from = this.within(place);
    const held = tool === "select" && this.selected && contains(this.selected.box, place) ? this.selected : undefined;
    this.stroke = { tool, tile, from, to: from, grid, held, luck: this.strokeCount++ };
    this.stroke.grid = this.drawn(this.stroke, from);
    this.cursor = from;
    this.tell();
  }

  moveTo(place: Point | undefined): void {
    const { stroke, cursor } = this;
    const next = place && (stroke || contains(wholeOf(this.grid), place)) ? this.within(place) : undefined;
    if (next?.x === cursor?.x && next?.y === cursor?.y) return;
    this.cursor = next;
    if (stroke && next) Object.assign(stroke, { grid: this.drawn(stroke, next), to: next });
    this.tell();
  }

  release(): void {
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = undefined;
    const { tool, grid, from, to, held } = stroke;
    if (tool === "select") this.select(held ? movedBy(stroke, held) : Selection.of(grid, boxBetween(from, to)));
    else if (tool === "eyedropper") this.pick(tileAt(grid, cellAt(grid, to)));
    else if (tool === "link") for (const at of new Set([cellAt(grid, from), cellAt(grid, to)])) this.link(at);
    else this.commit(grid);
    this.tell();
  }

  cancel(): void {
    this.stroke = undefined;
    this.linkFrom = undefined;
    this.tell();
  }

  /** If it has been moved or changed, that is an edit. */
  select(selection: Selection | undefined): void {
    this.selected = selection;
    if (selection) this.commit(selection.grid);
    this.choose(selection ? { tool: "select" } : {});
  }

  /** The selection, else the whole map. */
  mirror(axis: Axis): void {
    if (this.selected) this.select(this.selected.mirrored(axis));
    else this.commit(mirrored(this.bench.draft.grid, axis));
  }

  clearSelection(): void {
    if (this.selected) this.commit(this.selected.without);
    this.select(undefined);
  }

  commit(grid: Grid): void {
    const { draft } = this.bench;
    if (!isSameGrid(grid, draft.grid)) this.bench.edit(withGrid(draft, grid));
  }

  private within({ x, y }: Point): Point {
    const { width, height } = this.bench.draft.grid;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  /** The map once the stroke has gone on to `to`. */
  private drawn(stroke: Stroke, to: Point): Grid {
    const { tool, tile, from, luck, held } = stroke;
    const { game, grid } = this.bench.draft;
    const { isFilled, scatterPercent } = this.choices;
    const paint = (cells: ArrayLike<number>): Grid => painted(game, grid, cells, tile);
    switch (tool) {
      case "pencil":
        // A start that is dragged along must not wipe out what it passes.
        return painted(game, isStart(tile) ? grid : stroke.grid, lineCells(grid, stroke.to, to), tile);
      case "line":
        return paint(lineCells(grid, from, to));
      case "rectangle":
        return paint(boxCells(grid, boxBetween(from, to), isFilled));
      case "fill":
        return paint(isStart(tile) ? [cellAt(grid, to)] : floodCells(grid, cellAt(grid, to)));
      case "scatter":
        return paint(scattered(grid, boxCells(grid, boxBetween(from, to)), scatterPercent, luck));
      default:
        return held ? movedBy({ from, to }, held).grid : grid;
    }
  }

  private pick(written: string): void {
    const { game } = this.bench.draft;
    const tile = SPELLINGS[game][written] ?? written;
    if (tilesOf(game).includes(tile)) this.choose({ tile });
  }

  private link(at: number): void {
    const { linkFrom, grid } = this;
    const isLinkable = linkAt(grid, at) !== undefined;
    this.linkFrom = isLinkable && linkFrom === undefined ? at : undefined;
    this.linkNews = isLinkable ? undefined : "notLinkable";
    if (!isLinkable || linkFrom === undefined || linkFrom === at) return;
    const result = linked(grid, linkFrom, at);
    if (result !== "noFreeLink") this.commit(result);
    this.linkNews = result === "noFreeLink" ? result : "linked";
  }
}

function movedBy({ from, to }: Pick<Stroke, "from" | "to">, held: Selection): Selection {
  return held.moved(to.x - from.x, to.y - from.y);
}
