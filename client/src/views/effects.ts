// Short flourishes that follow events. They are for the eye alone, and lie under every thing.

import { DX, DY } from "#shared/core/direction.ts";
import type { Point } from "./geometry.ts";
import type { Painter } from "./painter.ts";
import { line, oval } from "./pen.ts";
import { scatter } from "./scatter.ts";
import type { Sprite } from "./sprite.ts";

export interface Effect {
  readonly place: Point;
  readonly durationMs: number;
  /** `progress` runs from 0 to 1. */
  draw(painter: Painter, progress: number): void;
}

/** An avalanche gets no more than this, so that it costs no more to draw than a few rocks. */
const MAX_EFFECTS = 32;
const REACH_CELLS = 3;

export class Effects {
  private playing: { effect: Effect; startMs: number }[] = [];

  add(effect: Effect, nowMs: number): void {
    // A hidden tab gets events but draws nothing, so the finished ones are dropped here.
    this.playing = this.playing.filter(({ effect, startMs }) => nowMs < startMs + effect.durationMs);
    if (this.playing.length < MAX_EFFECTS) this.playing.push({ effect, startMs: nowMs });
  }

  draw(painter: Painter, nowMs: number): void {
    for (const { effect, startMs } of this.playing) {
      const progress = Math.max(0, nowMs - startMs) / effect.durationMs;
      if (progress < 1 && painter.shows(effect.place, REACH_CELLS)) effect.draw(painter, progress);
    }
  }
}

export interface Spray {
  readonly count: number;
  /** How far the bits fly, and how far they drop meanwhile, in cells. */
  readonly reach: number;
  readonly drop: number;
}

/** Bits that fly out from a cell and fade. */
export function burst(sprite: Sprite, place: Point, { count, reach, drop }: Spray): Effect {
  return {
    place,
    durationMs: 440,
    draw(painter, progress): void {
      for (let i = 0; i < count; i++) {
        const luck = scatter(place.x * 64 + i, place.y * 2);
        const angle = (2 * Math.PI * (i + (luck % 100) / 100)) / count;
        const distance = reach * (0.6 + ((luck >> 8) % 50) / 100) * (1 - (1 - progress) ** 3);
        const y = place.y + distance * Math.sin(angle) + drop * progress ** 2;
        painter.sprite(sprite, i % 3, { x: place.x + distance * Math.cos(angle), y }, 1 - progress ** 2);
      }
    },
  };
}

/** Something that has left the grid, fading where it was. */
export function fade(sprite: Sprite, variant: number, place: Point, durationMs: number, rise = 0): Effect {
  return {
    place,
    durationMs,
    draw: (painter, progress) =>
      painter.sprite(sprite, variant, { ...place, y: place.y - rise * progress }, 1 - progress),
  };
}

/** Something that shrinks away towards one side of its cell, as dirt does before a digger. */
export function shrink(sprite: Sprite, place: Point, direction: number, durationMs: number): Effect {
  return {
    place,
    durationMs,
    draw(painter, progress): void {
      const [x, y] = [14 * progress * DX[direction], 14 * progress * DY[direction]];
      painter.inCell(place, () => painter.part(sprite, 0, x, y, 0, 1 - progress));
    },
  };
}

/** Something that bursts out to `scale` times its size, and burns away. */
export function swell(sprite: Sprite, variant: number, place: Point, scale: number): Effect {
  return {
    place,
    durationMs: 380,
    draw: (painter, progress) =>
      painter.inCell(place, () => {
        painter.context.globalAlpha = Math.min(1, 2.2 * (1 - progress));
        painter.part(sprite, variant, 0, 0, 0, scale * (1 - 0.55 * (1 - progress) ** 4));
      }),
  };
}

/** A ring that spreads to `reach` cells. */
export function ripple(colour: string, place: Point, reach: number, durationMs: number): Effect {
  return {
    place,
    durationMs,
    draw: (painter, progress) =>
      painter.inCell(place, () => {
        painter.context.globalAlpha = 1 - progress;
        line(painter.context, colour, 5 * (1 - progress), oval(0, 0, 32 * reach * (1 - (1 - progress) ** 2)));
      }),
  };
}
