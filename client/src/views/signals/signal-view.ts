// Draws pings, emotes and the cursors of those at this screen who are aiming.

import type { State } from "#shared/core/state.ts";
import type { Signal } from "#shared/net/signals.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import { wantsCalm } from "../../settings.ts";
import { badgePlace } from "../badge-place.ts";
import type { Geography, Overlay } from "../game-view.ts";
import { type Box, clamp, contains, grown, type Point, placeOfCell } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { clearSide, coversDanger, SIDES, type Sight, sightOf } from "./perch.ts";
import { opacityOf, type Posting, SignalBoard } from "./signal-board.ts";
import { corners, emoteBubble, icon, KINDS, pingBadge, tail } from "./sprites.ts";

const ARRIVAL_MS = 220;
/** Of a badge that has nowhere to sit but over something. */
const SEE_THROUGH = 0.3;
/** Further in than the arrows to teammates, which often point the same way. */
const EDGE_INSET_CELLS = 1.1;

interface Cursor {
  readonly seat: number;
  readonly cellOf: () => Point | undefined;
}

export class SignalView implements Watcher, Overlay {
  private readonly cursors = new Set<Cursor>();
  private readonly board = new SignalBoard();
  private state: State | undefined;
  private panes: { nowMs: number; boxes: Box[] } = { nowMs: 0, boxes: [] };

  constructor(readonly geography: Geography) {}

  onSignal(seat: number, signal: Signal): void {
    this.board.post(seat, signal, performance.now());
  }

  /** Frames a cell whenever `cellOf` gives one, until the returned function is called. */
  addCursor(seat: number, cellOf: Cursor["cellOf"]): () => void {
    const cursor = { seat, cellOf };
    this.cursors.add(cursor);
    return () => void this.cursors.delete(cursor);
  }

  /** Whether most of a cell showed in the last frame. */
  shows({ x, y }: Point): boolean {
    return this.panes.boxes.some((visible) => contains(visible, { x: x + 0.5, y: y + 0.5 }));
  }

  draw(painter: Painter, state: State, placeOf: (seat: number) => Point, nowMs: number): void {
    const { geography } = this;
    if (this.state && this.state !== state) this.board.clear();
    this.state = state;
    if (this.panes.nowMs !== nowMs) this.panes = { nowMs, boxes: [] };
    this.panes.boxes.push(painter.visible);

    const taken = geography.floatingPlaces?.(state) ?? [];
    for (const posting of this.board.showing(nowMs)) {
      const { seat, signal } = posting;
      const at = signal.type === "ping" ? signal.at : geography.cellOfSeat(state, seat);
      const cell = placeOfCell(state, at);
      const target = signal.type === "ping" ? cell : placeOf(seat);
      taken.push(drawPosting(painter, posting, { cell, target, sightAt: sightOf(geography, state), taken }, nowMs));
    }
    for (const { seat, cellOf } of this.cursors) {
      const cell = cellOf();
      if (cell) painter.inCell(cell, () => painter.part(corners, seat, 0, 0, 0, 1.15));
    }
  }
}

interface Setting {
  readonly cell: Point;
  /** Where the badge points, which may lie between cells. */
  readonly target: Point;
  readonly sightAt: Sight;
  readonly taken: readonly Point[];
}

/** Gives the place of its badge. */
function drawPosting(painter: Painter, posting: Posting, setting: Setting, nowMs: number): Point {
  const { context, visible } = painter;
  const { cell, target, sightAt, taken } = setting;
  const { seat, signal } = posting;
  const toCome = wantsCalm() ? 0 : clamp(1 - (nowMs - posting.sinceMs) / ARRIVAL_MS, 0, 1) ** 2;

  context.save();
  context.globalAlpha = opacityOf(posting, nowMs);
  if (signal.type === "ping") painter.inCell(cell, () => painter.part(corners, seat, 0, 0, 0, 1 + toCome));
  let place = badgePlace(visible, cell) && badgePlace(grown(visible, -EDGE_INSET_CELLS), cell);
  if (place) {
    if (coversDanger(sightAt, place)) context.globalAlpha *= SEE_THROUGH;
  } else {
    const side = clearSide(sightAt, visible, cell, taken, posting.side);
    if (!side) context.globalAlpha *= SEE_THROUGH;
    posting.side = side ?? SIDES[0];
    place = { x: target.x + posting.side.x, y: target.y + posting.side.y };
  }
  drawBadge(painter, posting, place, target, 1 - toCome);
  context.restore();
  return place;
}

function drawBadge(painter: Painter, { seat, signal }: Posting, place: Point, target: Point, scale: number): void {
  const angle = Math.atan2(target.y - place.y, target.x - place.x);
  // Toward what is out of sight, the tail is an arrow.
  const [reach, tailScale] = painter.shows(target, -0.5) ? [15 * scale, scale] : [23 * scale, 1.4 * scale];
  painter.inCell(place, () => {
    painter.part(tail, seat, reach * Math.cos(angle), reach * Math.sin(angle), angle, tailScale);
    painter.part(signal.type === "ping" ? pingBadge : emoteBubble, seat, 0, 0, 0, 1.05 * scale);
    painter.part(icon, KINDS.indexOf(signal.kind), 0, 0, 0, 0.74 * scale);
  });
}
