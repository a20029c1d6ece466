// Draws a cave. It knows no rules: what moved, and from where, it learns from events.

import type { Events } from "#shared/core/events.ts";
import type { Buttons } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { isGhost } from "#shared/games/cave/rescue.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import { wantsCalm } from "../../settings.ts";
import { pictureMs, type Source } from "../../sources/source.ts";
import { type Framing, isDecoration, type Purpose } from "../camera.ts";
import { type GameView, isMuffled, type Overlay, type Rig } from "../game-view.ts";
import { type Box, contains, type Point } from "../geometry.ts";
import { Painter } from "../painter.ts";
import { INK } from "../pen.ts";
import { SplitScreen } from "../split-screen.ts";
import { SpriteSheet } from "../sprite.ts";
import type { Viewport } from "../surface.ts";
import { Chart } from "./chart.ts";
import { fallenOf } from "./fallen.ts";
import { Guides } from "./guides/guides.ts";
import { Motion } from "./motion.ts";
import { playfieldOf } from "./playfield.ts";
import { rehearse } from "./rehearsal.ts";
import { Scene } from "./scene.ts";
import { Ground } from "./terrain/ground.ts";
import { Terrain } from "./terrain/terrain.ts";
import { Tiles } from "./terrain/tiles.ts";
import { sceneryOf } from "./themes/sceneries.ts";

/** What happens further than this from every pane is not animated. */
const SIGHT_CELLS = 3;
/** With smaller cells, or more of them in a lobby or a theatre, a chart is as clear as the real picture and far quicker. */
const LEAST_DRAWN_CELL_PX = 7;
const MAX_WHOLE_CELLS = 5000;
/** How long a frame of the countdown may spend on painting sprites ahead. In play it is one sprite a frame. */
const COUNTDOWN_REHEARSAL_MS = 10;

/** All that the view keeps about one state. */
interface Showing {
  readonly playfield: Box;
  readonly motion: Motion;
  readonly ground: Ground;
  readonly chart: Chart;
  readonly guides: Guides;
  readonly splitScreen: SplitScreen;
}

export class CaveView implements GameView {
  purpose: Purpose = "playing";
  rig?: Rig;
  readonly overlays = new Set<Overlay>();
  private showing: Showing | undefined;
  private terrain: Terrain | undefined;
  private rehearsal: Iterator<unknown> | undefined;
  private painters: readonly Painter[] = [];
  private isCharted = false;

  constructor(private readonly source: Source) {}

  onTick(events: Events, ageMs: number): void {
    this.current()?.motion.takeTick(events, pictureMs(this.source) - ageMs, (at) => this.isInSight(at));
  }

  onEvent(kind: number, at: number, detail: number): void {
    const showing = kind === CaveEvent.moved ? undefined : this.current();
    if (!showing) return;
    if (kind === CaveEvent.entered) showing.guides.takeEntry(detail, pictureMs(this.source));
    if (this.isInSight(at)) showing.motion.takeEvent(kind, at, detail, pictureMs(this.source), isMuffled(this.source));
  }

  onCorrection(before: State): void {
    this.current()?.motion.takeCorrection(before, pictureMs(this.source));
  }

  onButtons(seat: number, buttons: Buttons): void {
    this.current()?.motion.actors[seat].takeButtons(buttons, pictureMs(this.source));
  }

  draw(context: CanvasRenderingContext2D, viewport: Viewport, nowMs: number): void {
    const showing = this.current();
    if (!showing) return;
    const { motion, playfield, splitScreen, ground } = showing;
    const placeOf = (seat: number): Point => placeOfSeat(motion, seat, nowMs);
    const framings = this.rig
      ? [this.rig.frame(viewport, playfield, placeOf)]
      : splitScreen.frame(viewport, playfield, this.foci(showing, nowMs), this.purpose, nowMs);
    const terrain = this.terrainFor(motion.state, framings[0].cellPx);
    const shake = wantsCalm() || isDecoration(this.purpose) ? { x: 0, y: 0 } : motion.jolts.shakeAt(nowMs);
    this.painters = framings.map((framing) => new Painter(context, shaken(framing, shake), terrain.tiles.sheet));
    for (const { visible } of this.painters) ground.update(visible);

    const { visible } = this.painters[0];
    const isWhole = visible.width >= playfield.width && visible.height >= playfield.height;
    const isVast = isWhole && this.purpose !== "playing" && playfield.width * playfield.height > MAX_WHOLE_CELLS;
    this.isCharted = isVast || framings[0].cellPx < LEAST_DRAWN_CELL_PX;
    // This stays between two panes, and round a chart.
    context.fillStyle = INK;
    context.fillRect(0, 0, viewport.width, viewport.height);
    for (const [index, painter] of this.painters.entries()) {
      painter.inPane(() => {
        if (this.isCharted) drawCharted(painter, showing, nowMs);
        else this.drawPane(painter, index, showing, terrain, viewport.pixelRatio, nowMs);
        for (const overlay of this.overlays) overlay.draw(painter, motion.state, placeOf, nowMs);
      });
    }
    if (this.purpose === "playing" && terrain.hasTimeLeft) this.rehearse(motion.state.tick === 0);
    terrain.endFrame();
  }

  cellAt(point: Point): number | undefined {
    const { showing } = this;
    const place = this.painters.find(({ framing }) => contains(framing.pane, point))?.cellAt(point);
    if (!showing || !place || !contains(showing.playfield, place)) return undefined;
    return place.y * showing.motion.state.width + place.x;
  }

  release(): void {
    this.terrain?.release();
    this.terrain = undefined;
    this.showing?.chart.release();
    this.showing = undefined;
  }

  private rehearse(isCountingDown: boolean): void {
    const untilMs = performance.now() + (isCountingDown ? COUNTDOWN_REHEARSAL_MS : 0);
    while (this.rehearsal?.next().done === false && performance.now() < untilMs);
  }

  private isInSight(at: number): boolean {
    if (this.isCharted) return false;
    const place = this.showing?.motion.cellPlace(at);
    for (const painter of this.painters) if (place && painter.shows(place, SIGHT_CELLS)) return true;
    return false;
  }

  private drawPane(
    painter: Painter,
    index: number,
    showing: Showing,
    terrain: Terrain,
    pixelRatio: number,
    nowMs: number,
  ): void {
    const { motion, ground, guides, playfield } = showing;
    const isGuided = !isDecoration(this.purpose);
    const isCalm = wantsCalm();
    const clockMs = isCalm ? 0 : nowMs;
    const canScroll = painter.visible.width < playfield.width || painter.visible.height < playfield.height;
    const scene = new Scene(painter, motion, nowMs, isCalm, fallenOf(this.source.confirmed, motion, nowMs));
    terrain.draw(painter, ground, canScroll, nowMs);
    scene.drawBackground();
    if (isGuided) guides.drawSpotlights(painter, nowMs, clockMs);
    scene.drawThings();
    if (isGuided) guides.drawLabels(painter, pixelRatio, nowMs);
    if (isGuided && canScroll) {
      guides.drawMinimap(painter, index, pixelRatio, nowMs);
      guides.drawArrows(painter, index, nowMs, clockMs);
    }
    scene.drawDangers();
  }

  private current(): Showing | undefined {
    const { source } = this;
    const { state } = source;
    if (state && this.showing?.motion.state !== state) {
      this.showing?.chart.release();
      const playfield = playfieldOf(state);
      const [motion, chart] = [new Motion(state), new Chart(state, playfield)];
      const [ground, guides] = [new Ground(state, playfield), new Guides(source, motion, chart)];
      this.showing = { playfield, motion, ground, chart, guides, splitScreen: new SplitScreen() };
    }
    return this.showing;
  }

  /** What is painted lasts from round to round, until the theme or the cell's size changes. */
  private terrainFor(state: State, cellPx: number): Terrain {
    const scenery = sceneryOf(state);
    if (this.terrain?.tiles.sheet.cellPx !== cellPx || this.terrain.tiles.scenery !== scenery) {
      this.terrain?.release();
      this.terrain = new Terrain(new Tiles(new SpriteSheet(cellPx), scenery));
      this.rehearsal = rehearse(this.terrain.tiles);
    }
    return this.terrain;
  }

  /** Your own diggers or their ghosts; once those are out, or for a spectator, the first that is still digging. */
  private foci({ motion, playfield }: Showing, nowMs: number): Point[] {
    const { vars } = motion.state;
    const { own, lobby, confirmed } = this.source;
    const players = lobby?.players ?? [];
    // A page's background that drifts is only decoration.
    if (this.purpose === "backdrop" && wantsCalm()) {
      return [{ x: playfield.x + playfield.width / 2, y: playfield.y + playfield.height / 2 }];
    }
    const isInPlay = own.some(({ seat }) => vars[STATUS + seat] !== Status.out);
    const digging = players.find(({ seat }) => vars[STATUS + seat] === Status.alive);
    const seats = isInPlay ? own.map(({ seat }) => seat) : [(digging ?? own.at(0) ?? players.at(0))?.seat ?? 0];
    const fallen = fallenOf(confirmed, motion, nowMs);
    return seats.map(
      (seat) => fallen.find((each) => each.seat === seat)?.ghost ?? motion.placeOf(vars[POSITION + seat], nowMs),
    );
  }
}

function placeOfSeat(motion: Motion, seat: number, nowMs: number): Point {
  const { state } = motion;
  return isGhost(state, seat) ? motion.ghosts.placeOf(seat, nowMs) : motion.placeOf(state.vars[POSITION + seat], nowMs);
}

function shaken(framing: Framing, { x, y }: Point): Framing {
  const { cellPx, leftPx, topPx } = framing;
  return { ...framing, leftPx: leftPx + Math.round(x * cellPx), topPx: topPx + Math.round(y * cellPx) };
}

function drawCharted(painter: Painter, { chart, playfield }: Showing, nowMs: number): void {
  const { x, y, width: cellPx } = painter.boxOf(playfield);
  chart.draw(painter.context, { x, y, width: playfield.width * cellPx, height: playfield.height * cellPx }, nowMs);
}
