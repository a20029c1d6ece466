// Draws a well. It knows no rules: where a piece would land, or when it will lock, it asks of the game.

import type { Events } from "#shared/core/events.ts";
import type { State } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { isOver, outcomeOf } from "#shared/games/well/goal.ts";
import { cellAt, WELL_HEIGHT, widthInUse } from "#shared/games/well/stack.ts";
import type { Player } from "#shared/net/protocol.ts";
import { wantsCalm } from "../../settings.ts";
import { pictureMs, type Source } from "../../sources/source.ts";
import { isDecoration, type Purpose } from "../camera.ts";
import { type GameView, isMuffled, type Overlay, type Rig } from "../game-view.ts";
import { clamp, contains, type Point } from "../geometry.ts";
import { NameTags } from "../name-tags.ts";
import { Painter } from "../painter.ts";
import { SpriteSheet } from "../sprite.ts";
import type { Viewport } from "../surface.ts";
import { shower } from "./flourishes.ts";
import { placeOfSeat, wellGeography } from "./geography.ts";
import { headroomOf } from "./headroom.ts";
import { frameWell } from "./layout.ts";
import { Motion } from "./motion.ts";
import { Scene } from "./scene.ts";
import { Shaft } from "./shaft.ts";
import type { Ending } from "./stack.ts";

/** All that the view keeps about one state. */
interface Showing {
  readonly motion: Motion;
  readonly firstStackTop: number;
  endedAtMs?: number;
}

export class WellView implements GameView {
  purpose: Purpose = "playing";
  rig?: Rig;
  readonly isAlwaysWhole = true;
  readonly overlays = new Set<Overlay>();
  private readonly shaft = new Shaft();
  private readonly nameTags = new NameTags();
  private showing: Showing | undefined;
  private painter: Painter | undefined;
  private tickedAtMs = 0;

  constructor(private readonly source: Pick<Source, "state" | "confirmed" | "lobby" | "own" | "clock">) {}

  onTick(_events: Events, ageMs: number): void {
    this.tickedAtMs = pictureMs(this.source) - ageMs;
  }

  onEvent(kind: number, at: number, detail: number): void {
    this.current()?.motion.takeEvent(kind, at, detail, pictureMs(this.source), isMuffled(this.source));
  }

  onCorrection(before: State): void {
    this.current()?.motion.takeCorrection(before, pictureMs(this.source));
  }

  draw(context: CanvasRenderingContext2D, viewport: Viewport, nowMs: number): void {
    const showing = this.current();
    if (!showing) return;
    const { motion } = showing;
    const { state } = motion;
    const isCalm = wantsCalm();
    const isGuided = !isDecoration(this.purpose);
    const isOwn = (seat: number): boolean => this.isOwn(seat);
    motion.follow(isOwn, nowMs, isCalm);
    const painter = this.painterFor(context, viewport, showing);
    const shaft = this.shaft.imageFor(painter, motion.columns);
    const shake = isGuided ? motion.jolts.shakeAt(nowMs) : { x: 0, y: 0 };
    const { cellPx } = painter.framing;
    context.save();
    // The first copy fills the edge that a shake lays bare.
    if (shake.x !== 0) context.drawImage(shaft, 0, 0);
    context.translate(Math.round(shake.x * cellPx), Math.round(shake.y * cellPx));
    context.drawImage(shaft, 0, 0);
    const tick = state.tick + clamp((nowMs - this.tickedAtMs) / TICK_MS, 0, 1);
    const ending = this.endingOf(showing, nowMs, isCalm);
    const scene = new Scene(painter, motion, { nowMs, tick, isCalm, ending, isOwn });
    scene.drawWell(isGuided);
    if (isGuided) this.nameTags.draw(painter, scene.tagsFor(this.namedPlayers), scene.cells, viewport.pixelRatio);
    scene.drawTeam();
    context.restore();
    for (const overlay of this.overlays) overlay.draw(painter, state, (seat) => placeOfSeat(state, seat), nowMs);
  }

  cellAt(point: Point): number | undefined {
    const [state, place] = [this.showing?.motion.state, this.painter?.cellAt(point)];
    return state && place && contains(wellGeography.playfieldOf(state), place) ? cellAt(place.x, place.y) : undefined;
  }

  release(): void {
    this.painter?.sheet.release();
    this.painter = undefined;
    this.shaft.release();
  }

  /** Only the server ends a round. */
  private endingOf(showing: Showing, nowMs: number, isCalm: boolean): Ending | undefined {
    const { confirmed } = this.source;
    if (!confirmed || !isOver(confirmed)) return undefined;
    const { inFront, jolts, columns } = showing.motion;
    const outcome = outcomeOf(confirmed);
    if (showing.endedAtMs === undefined && !isCalm) {
      if (outcome === "won") for (let y = 4; y < WELL_HEIGHT; y += 3) inFront.add(shower(y, columns, 6), nowMs);
      else jolts.take(nowMs);
    }
    showing.endedAtMs ??= nowMs;
    return { outcome, ageMs: isCalm ? Infinity : nowMs - showing.endedAtMs };
  }

  /** Sprites last from round to round, until the cell's size changes. */
  private painterFor(
    context: CanvasRenderingContext2D,
    viewport: Viewport,
    { motion, firstStackTop }: Showing,
  ): Painter {
    const columns = widthInUse(motion.state);
    const framing = frameWell(viewport, columns, this.purpose, firstStackTop);
    const leftPx = framing.leftPx + Math.round(((columns - motion.columns) * framing.cellPx) / 2);
    if (this.painter?.sheet.cellPx !== framing.cellPx) this.release();
    this.painter = new Painter(context, { ...framing, leftPx }, this.painter?.sheet ?? new SpriteSheet(framing.cellPx));
    return this.painter;
  }

  private current(): Showing | undefined {
    const { state, confirmed } = this.source;
    if (state && this.showing?.motion.state !== state) {
      // For whoever joins or seeks to a round that is over, its end is long past.
      const endedAtMs = confirmed && isOver(confirmed) ? -Infinity : undefined;
      this.showing = { motion: new Motion(state), firstStackTop: headroomOf(state), endedAtMs };
    }
    return this.showing;
  }

  /** The reader of a lesson is meant to be its first player, and a spectator sees as the followed one does. */
  private isOwn(seat: number): boolean {
    if (this.purpose === "illustration") return seat === 0;
    return seat === this.rig?.followedSeat || this.source.own.some((player) => player.seat === seat);
  }

  /** One player at a screen needs no name. */
  private get namedPlayers(): readonly Player[] {
    const { lobby, own } = this.source;
    return lobby?.players.filter(({ seat }) => own.length !== 1 || !this.isOwn(seat)) ?? [];
  }
}
