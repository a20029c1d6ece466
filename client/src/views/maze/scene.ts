// Draws what moves in one pane of one frame.

import { hasShield } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { BIG_COIN, COIN } from "#shared/games/maze/cells.ts";
import { isSafe, weakTicksLeft } from "#shared/games/maze/clock.ts";
import { RETURN_AFTER_TICKS } from "#shared/games/maze/seats.ts";
import { outcomeOf } from "#shared/games/maze/team.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { drawCountdown } from "../countdown.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import { shield } from "../markers.ts";
import type { Painter } from "../painter.ts";
import { scatter } from "../scatter.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import type { Cast, PlayerPose } from "./cast.ts";
import { sightingsOf } from "./follower.ts";
import { bigCoin, glint, SPIN_FRAMES, shine } from "./sprites/coins.ts";
import { alarm, FLICKER_FRAMES, ghostVariant, hunter, Mood, wisp } from "./sprites/ghosts.ts";
import { DAZED, GAPES, halo, player, playerVariant } from "./sprites/players.ts";

/** Players and ghosts are larger than a cell, since the maze is seen whole and its cells are small. */
const FIGURE_SCALE = 1.3;
const GLINTS = 5;
const GLINT_MS = 700;

export class Scene {
  /** `clockMs` drives all decoration, and stands still where less motion is wanted. */
  constructor(
    private readonly painter: Painter,
    private readonly cast: Cast,
    private readonly confirmed: State,
    private readonly clockMs: number,
  ) {}

  /** `bigCoins` are the cells that may have one. Small coins are part of the board, and only glint here. */
  drawCoins(bigCoins: Iterable<number>): void {
    const { painter, clockMs } = this;
    const { state } = this.cast;
    for (let i = 0; i < GLINTS; i++) {
      const turns = clockMs / GLINT_MS + i / GLINTS;
      const at = scatter(Math.floor(turns), i) % state.cells.length;
      const { x, y } = placeOfCell(state, at);
      const opacity = Math.sin(Math.PI * (turns % 1));
      if (clockMs > 0 && state.cells[at] === COIN) painter.sprite(glint, 0, { x: x + 0.1, y: y - 0.12 }, opacity);
    }
    for (const at of bigCoins) {
      const place = placeOfCell(state, at);
      if (state.cells[at] !== BIG_COIN || !painter.shows(place, 1)) continue;
      painter.inCell(place, () => painter.part(shine, 0, 0, 0, clockMs / 1600, 1 + 0.1 * Math.sin(clockMs / 260)));
      // It faces the front for as long as it spins.
      const frame = Math.floor(clockMs / 60) % (2 * SPIN_FRAMES);
      painter.sprite(bigCoin, frame < SPIN_FRAMES ? frame : 0, place);
    }
  }

  /** `players` are in the order of drawing. One who would be hidden peeps out from behind. */
  drawPlayers(players: readonly PlayerPose[]): void {
    for (const { seat, place } of players.filter(({ gape }) => gape !== DAZED)) {
      for (const seen of sightingsOf(place, this.cast.state)) this.painter.sprite(halo, seat, seen.place, seen.opacity);
    }
    for (const [index, pose] of players.entries()) {
      const { x, y } = pose.place;
      const cover = players
        .slice(index + 1)
        .reduce((sum, { place }) => sum + Math.max(0, 1 - Math.hypot(place.x - x, place.y - y)), 0);
      if (pose.gape === DAZED) this.drawCaught(pose);
      else this.drawPlayer(pose, 9 * cover);
    }
  }

  drawGhosts(): void {
    const { painter, cast, clockMs } = this;
    const { state, mood } = cast;
    const share = weakTicksLeft(state, cast.tick) / state.vars[Var.WEAK_TICKS];
    for (const { ghost, place, direction } of cast.ghosts) {
      const sprite = state.vars[Var.GHOST_IS_HUNTER + ghost] ? hunter : wisp;
      const variant = ghostVariant(mood, direction, (Math.floor(clockMs / 90) + ghost) % FLICKER_FRAMES);
      const shiver = mood === Mood.stirring ? 1.5 * Math.sin(clockMs / 55) : 0;
      if (mood !== Mood.strong) drawCountdown(painter, place, mood === Mood.weak ? "#ffffff" : "#ffb020", 25, share);
      this.atSightings(place, () => {
        painter.part(sprite, variant, shiver, Math.sin(clockMs / 230 + ghost) - 1, 0, FIGURE_SCALE - 0.1);
      });
      if (mood === Mood.stirring) painter.sprite(alarm, 0, { x: place.x + 0.6, y: place.y - 0.75 });
    }
  }

  private drawPlayer({ seat, place, isMirrored, pitch, gape }: PlayerPose, peep: number): void {
    const { painter, cast, confirmed, clockMs } = this;
    const isCheering = outcomeOf(confirmed) === "won";
    const isShielded = isSafe(cast.state, seat, cast.tick) || hasShield(confirmed.vars[Var.PRESENCE + seat]);
    const hop = isCheering ? 10 * Math.abs(Math.sin(clockMs / 170 + seat)) : 0;
    const variant = playerVariant(seat, isCheering ? GAPES - 1 : gape);
    this.atSightings(place, () => {
      painter.context.translate(-peep, -peep - hop);
      if (isShielded && !isCheering) painter.part(shield, 0, 0, 0, 0, 1.45);
      if (isMirrored) painter.context.scale(-1, 1);
      painter.part(player, variant, 0, 0, isCheering ? -0.4 : pitch, FIGURE_SCALE);
    });
  }

  /** It lies where it was caught and sees stars, while a ring counts down where it will come back. */
  private drawCaught({ seat, place }: PlayerPose): void {
    const { painter, cast, clockMs } = this;
    const { vars } = cast.state;
    const share = Math.max(0, vars[Var.RETURN_TICK + seat] - cast.tick) / RETURN_AFTER_TICKS;
    if (share > 0)
      drawCountdown(painter, placeOfCell(cast.state, vars[Var.START + seat]), SEAT_COLOURS[seat], 16, share);
    painter.inCell(place, () => {
      painter.context.globalAlpha = 0.55 + 0.45 * share;
      painter.part(player, playerVariant(seat, DAZED), 0, 2, -2.6, FIGURE_SCALE - 0.15);
      for (const lag of [0, 2.1, 4.2]) {
        painter.part(glint, 0, 16 * Math.cos(clockMs / 250 + lag), 5 * Math.sin(clockMs / 250 + lag) - 20);
      }
    });
  }

  private atSightings(at: Point, draw: () => void): void {
    const { painter } = this;
    for (const { place, opacity } of sightingsOf(at, this.cast.state)) {
      if (!painter.shows(place, 1)) continue;
      painter.inCell(place, () => {
        painter.context.globalAlpha = opacity;
        draw();
      });
    }
  }
}
