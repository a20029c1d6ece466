// The flourishes that follow what happens in a maze.

import { DOWN } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { BIG_COIN, POINTS_OF_CELL } from "#shared/games/maze/cells.ts";
import { ghostOfMeal, MazeEvent } from "#shared/games/maze/events.ts";
import { GHOST_POINTS } from "#shared/games/maze/meetings.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { burst, type Effect, Effects, fade, ripple } from "../effects.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import type { Sprite } from "../sprite.ts";
import { playersOf } from "./geography.ts";
import { bigCoin, coin, GOLD, glint, points } from "./sprites/coins.ts";
import { ghostVariant, hunter, Mood, wisp } from "./sprites/ghosts.ts";

const AWARD_MS = 700;
const SPARKS = { count: 9, reach: 1.6, drop: 0.3 };
const SHOWER = { count: 14, reach: 3.5, drop: 1.2 };

export class Reactions {
  /** Under the players. */
  private readonly below = new Effects();
  /** Over the players, and under the ghosts. */
  private readonly above = new Effects();
  /** The coins that eating the last ghost has won. There may be thousands, so they are one effect. */
  private awarded = { places: [] as Point[], atMs: -Infinity };
  /** Where they fly to. */
  private lastMeal: Point = { x: 0, y: 0 };
  /** The confirmed variables as they were in the last frame. */
  private known: Int32Array | undefined;

  constructor(private readonly state: State) {}

  takeEvent(kind: number, at: number, detail: number, nowMs: number, isCalm: boolean): void {
    const { state, below, above } = this;
    const place = placeOfCell(state, at);
    const stepMs = state.vars[Var.PLAYER_PACE] * TICK_MS;
    const flourish = (effect: Effect): void => void (isCalm || below.add(effect, nowMs));
    if (kind === MazeEvent.coin) {
      below.add(gulp(coin, 0, place, stepMs), nowMs);
    } else if (kind === MazeEvent.bigCoin) {
      below.add(gulp(bigCoin, 0, place, stepMs), nowMs);
      above.add(score(POINTS_OF_CELL[BIG_COIN], place, isCalm), nowMs);
      flourish(ripple(GOLD, place, 7, 700));
      flourish(burst(glint, place, SPARKS));
    } else if (kind === MazeEvent.ghostEaten) {
      this.lastMeal = place;
      const sprite = state.vars[Var.GHOST_IS_HUNTER + ghostOfMeal(detail)] ? hunter : wisp;
      below.add(gulp(sprite, ghostVariant(Mood.weak, DOWN, 0), place, 2 * stepMs), nowMs);
      above.add(score(GHOST_POINTS, place, isCalm), nowMs);
      flourish(ripple("#ffffff", place, 2, 400));
      flourish(burst(glint, place, SPARKS));
    } else if (kind === MazeEvent.entered) {
      flourish(ripple(SEAT_COLOURS[detail], place, 3, 600));
    } else if (kind === MazeEvent.awarded && !isCalm) {
      if (nowMs - this.awarded.atMs > AWARD_MS) this.awarded = { places: [], atMs: nowMs };
      this.awarded.places.push(place);
    }
  }

  /** Being caught and winning cannot be taken back, so they wait for the server's word. */
  followNews(confirmed: State, nowMs: number, isCalm: boolean): void {
    const { vars } = confirmed;
    this.known ??= vars.slice();
    for (const seat of isCalm ? [] : playersOf(confirmed)) {
      const place = placeOfCell(confirmed, vars[Var.POSITION + seat]);
      if (vars[Var.DEATHS + seat] > this.known[Var.DEATHS + seat]) {
        this.below.add(ripple("#ff5a4a", place, 3, 600), nowMs);
        this.above.add(burst(glint, place, SPARKS), nowMs);
      }
      if (vars[Var.WON_TICK] > this.known[Var.WON_TICK]) {
        this.below.add(ripple(GOLD, place, 14, 1200), nowMs);
        this.above.add({ ...burst(coin, place, SHOWER), durationMs: 900 }, nowMs);
      }
    }
    this.known.set(vars);
  }

  drawBelow(painter: Painter, nowMs: number): void {
    const { lastMeal } = this;
    const share = ((nowMs - this.awarded.atMs) / AWARD_MS) ** 2;
    for (const { x, y } of share < 1 ? this.awarded.places : []) {
      const place = { x: x + (lastMeal.x - x) * share, y: y + (lastMeal.y - y) * share };
      if (painter.shows({ x, y })) painter.sprite(coin, 0, place);
    }
    this.below.draw(painter, nowMs);
  }

  drawAbove(painter: Painter, nowMs: number): void {
    this.above.draw(painter, nowMs);
  }
}

/** A player is drawn a step behind its cell, so what it has eaten stays until the mouth is there. */
function gulp(sprite: Sprite, variant: number, place: Point, durationMs: number): Effect {
  return {
    place,
    durationMs,
    draw: (painter, progress) => painter.inCell(place, () => painter.part(sprite, variant, 0, 0, 0, 1 - progress ** 3)),
  };
}

function score(count: number, { x, y }: Point, isCalm: boolean): Effect {
  const fading = fade(points, count, { x, y: y - 0.8 }, 1100, isCalm ? 0 : 0.8);
  return { ...fading, draw: (painter, progress) => fading.draw(painter, progress ** 3) };
}
