import type { State } from "#shared/core/state.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import { wantsCalm } from "../settings.ts";
import type { Source } from "../sources/source.ts";
import type { Framing, Overview, Purpose } from "./camera.ts";
import type { Box, Point } from "./geometry.ts";
import type { Painter } from "./painter.ts";
import type { Viewport } from "./surface.ts";

/** Draws a source's game on a canvas. It knows no rules. */
export interface GameView extends Watcher {
  purpose: Purpose;
  /** A spectator's camera, in place of the view's own. */
  rig?: Rig;
  /** It shows all there is, so a rig can only pick a player out. */
  readonly isAlwaysWhole?: boolean;
  readonly overlays: Set<Overlay>;
  draw(context: CanvasRenderingContext2D, viewport: Viewport, nowMs: number): void;
  /** The cell that was last drawn at a point of the canvas, given in device pixels. */
  cellAt(point: Point): number | undefined;
  /** Frees what is painted. Call when the view leaves the screen. */
  release(): void;
}

export interface Rig {
  readonly followedSeat: number | undefined;
  /** `placeOf` gives where a seat's player is drawn, in cells. */
  frame(viewport: Viewport, level: Box, placeOf: (seat: number) => Point, overview?: Overview): Framing;
}

/** Whether events go without their flashes and shakes. */
export function isMuffled({ clock }: Pick<Source, "clock">): boolean {
  return wantsCalm() || clock?.isRacing === true;
}

/** Something that a view draws over its game, last in each pane. */
export interface Overlay {
  /** `placeOf` gives where a seat's player is drawn, in cells. */
  draw(painter: Painter, state: State, placeOf: (seat: number) => Point, nowMs: number): void;
}

/** Where things are in a game's grid, for pings and emotes. */
export interface Geography {
  /** The part of the grid that is shown. */
  playfieldOf(state: State): Box;
  cellOfSeat(state: State, seat: number): number;
  /** A badge looks for a bare cell, and is see-through over danger. */
  sightAt(state: State, at: number): "bare" | "thing" | "danger";
  /** What is in no cell, but is not to be covered either. */
  floatingPlaces?(state: State): Point[];
}
