// Draws a maze. Where players and ghosts are follows from the state; events only add flourishes.

import type { Events } from "#shared/core/events.ts";
import type { State } from "#shared/core/state.ts";
import { isOutOfLives } from "#shared/games/maze/seats.ts";
import { wantsCalm } from "../../settings.ts";
import { pictureMs, type Source } from "../../sources/source.ts";
import { isDecoration, type Overview, type Purpose } from "../camera.ts";
import { type GameView, isMuffled, type Overlay, type Rig } from "../game-view.ts";
import { contains, type Point, wholeOf } from "../geometry.ts";
import { Painter } from "../painter.ts";
import { INK } from "../pen.ts";
import { SplitScreen } from "../split-screen.ts";
import type { Viewport } from "../surface.ts";
import { Cast, type PlayerPose } from "./cast.ts";
import { bigCoinsOf } from "./geography.ts";
import { Guides } from "./guides.ts";
import { Reactions } from "./reactions.ts";
import { Scene } from "./scene.ts";
import { Board } from "./walls/board.ts";

/** A maze of 30 rows still fits above the pad of a small phone. */
const OVERVIEW: Overview = { leastCell: 11, scrollingCell: 20 };
/** A vast maze that is shown whole is painted over many frames, and any other in one. */
const WATCHED_CELLS_PER_FRAME = 6000;

/** All that the view keeps about one state. */
interface Showing {
  readonly cast: Cast;
  readonly reactions: Reactions;
  readonly guides: Guides;
  readonly splitScreen: SplitScreen;
  readonly bigCoins: readonly number[];
}

export class MazeView implements GameView {
  purpose: Purpose = "playing";
  rig?: Rig;
  readonly overlays = new Set<Overlay>();
  private showing: Showing | undefined;
  private board: Board | undefined;
  private painters: readonly Painter[] = [];

  constructor(private readonly source: Source) {}

  onTick(_events: Events, ageMs: number): void {
    this.current()?.cast.takeTick(pictureMs(this.source) - ageMs);
  }

  onEvent(kind: number, at: number, detail: number): void {
    this.current()?.reactions.takeEvent(kind, at, detail, pictureMs(this.source), isMuffled(this.source));
  }

  draw(context: CanvasRenderingContext2D, viewport: Viewport, nowMs: number): void {
    const showing = this.current();
    const { confirmed, own, clock } = this.source;
    if (!showing || !confirmed) return;
    const { cast, reactions, splitScreen } = showing;
    const { state } = cast;
    cast.pose(confirmed, own.length > 0 || clock !== undefined, nowMs);
    reactions.followNews(confirmed, nowMs, isMuffled(this.source));
    const placeOf = (seat: number): Point => cast.placeOfSeat(seat);
    const framings = this.rig
      ? [this.rig.frame(viewport, wholeOf(state), placeOf, OVERVIEW)]
      : splitScreen.frame(viewport, wholeOf(state), this.foci(cast), this.purpose, nowMs);
    const board = this.boardFor(state, framings[0].cellPx);
    this.painters = framings.map((framing) => new Painter(context, framing, board.sheet));

    if (framings.length > 1) {
      // This stays between the panes.
      context.fillStyle = INK;
      context.fillRect(0, 0, viewport.width, viewport.height);
    }
    for (const painter of this.painters) {
      painter.inPane(() => {
        board.draw(painter, this.rig && WATCHED_CELLS_PER_FRAME);
        this.drawPane(painter, showing, confirmed, viewport.pixelRatio, nowMs);
        for (const overlay of this.overlays) overlay.draw(painter, state, placeOf, nowMs);
      });
    }
    board.endFrame();
  }

  cellAt(point: Point): number | undefined {
    const state = this.showing?.cast.state;
    const place = this.painters.find(({ framing }) => contains(framing.pane, point))?.cellAt(point);
    return state && place && contains(wholeOf(state), place) ? place.y * state.width + place.x : undefined;
  }

  release(): void {
    this.board?.release();
    this.board = undefined;
  }

  /** Nothing hides a ghost, and no teammate hides you. */
  private drawPane(painter: Painter, showing: Showing, confirmed: State, pixelRatio: number, nowMs: number): void {
    const { cast, reactions, guides, bigCoins } = showing;
    const { state } = cast;
    const clockMs = wantsCalm() ? 0 : nowMs;
    const isGuided = !isDecoration(this.purpose);
    const canScroll = painter.visible.width < state.width || painter.visible.height < state.height;
    const rankOf = ({ seat }: PlayerPose): number => Number(this.source.own.some((own) => own.seat === seat));
    const scene = new Scene(painter, cast, confirmed, clockMs);
    if (isGuided) guides.drawSpotlights(painter, nowMs, clockMs);
    scene.drawCoins(bigCoins);
    reactions.drawBelow(painter, nowMs);
    scene.drawPlayers(cast.players.toSorted((a, b) => rankOf(a) - rankOf(b)));
    if (isGuided) guides.drawLabels(painter, pixelRatio, nowMs, this.rig?.followedSeat);
    reactions.drawAbove(painter, nowMs);
    if (isGuided && canScroll) guides.drawArrows(painter);
    scene.drawGhosts();
  }

  private current(): Showing | undefined {
    const { source } = this;
    const { state, confirmed } = source;
    if (state && confirmed && this.showing?.cast.state !== state) {
      const cast = new Cast(state);
      const [reactions, guides] = [new Reactions(state), new Guides(source, cast, pictureMs(this.source))];
      this.showing = {
        cast,
        reactions,
        guides,
        splitScreen: new SplitScreen(OVERVIEW),
        bigCoins: bigCoinsOf(confirmed),
      };
    }
    return this.showing;
  }

  private boardFor(state: State, cellPx: number): Board {
    if (!this.board?.takeUp(state) || this.board.sheet.cellPx !== cellPx) {
      this.board?.release();
      this.board = new Board(state, cellPx);
    }
    return this.board;
  }

  /** Your own players; once those are out for good, or for a spectator, the first who is not. */
  private foci(cast: Cast): Point[] {
    const { state } = cast;
    // A page's background that drifts is only decoration.
    if (this.purpose === "backdrop" && wantsCalm()) return [{ x: state.width / 2, y: state.height / 2 }];
    const isInPlay = ({ seat }: { seat: number }): boolean => !isOutOfLives(state, seat);
    const own = this.source.own.filter(isInPlay);
    const followed = own.length > 0 ? own : [cast.players.find(isInPlay) ?? cast.players[0]];
    return followed.map((player) => cast.placeOfSeat(player?.seat ?? 0));
  }
}
