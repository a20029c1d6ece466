// Short flourishes that follow events. They are for the eye alone, and never hide a thing.

import { DX, DY } from "#shared/core/direction.ts";
import type { Point } from "../camera.ts";
import type { Painter } from "../painter.ts";
import type { Sprite } from "../sprite.ts";

interface Effect {
  readonly durationMs: number;
  /** `progress` runs from 0 to 1. */
  draw(painter: Painter, progress: number): void;
}

export class Effects {
  private playing: { effect: Effect; startMs: number }[] = [];

  add(effect: Effect, nowMs: number): void {
    // A hidden tab gets events but draws nothing, so the finished ones are dropped here.
    this.playing = this.playing.filter(({ effect, startMs }) => nowMs < startMs + effect.durationMs);
    this.playing.push({ effect, startMs: nowMs });
  }

  draw(painter: Painter, nowMs: number): void {
    for (const { effect, startMs } of this.playing) {
      const progress = (nowMs - startMs) / effect.durationMs;
      if (progress < 1) effect.draw(painter, progress);
    }
  }
}

/** Bits that fly out from a cell and fade. */
export function burst(sprite: Sprite, { x, y }: Point, count: number, radius: number): Effect {
  return {
    durationMs: 380,
    draw(painter, progress): void {
      const distance = radius * (1 - (1 - progress) ** 2);
      for (let i = 0; i < count; i++) {
        const angle = x + y + (2 * Math.PI * i) / count;
        painter.sprite(
          sprite,
          0,
          { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) },
          1 - progress,
        );
      }
    },
  };
}

/** Something that has left the grid, fading where it was. */
export function fade(sprite: Sprite, variant: number, place: Point, durationMs: number): Effect {
  return { durationMs, draw: (painter, progress) => painter.sprite(sprite, variant, place, 1 - progress) };
}

/** Something that is eaten away from one side, as dirt is by a digger who heads in `direction`. */
export function wipe(sprite: Sprite, variant: number, place: Point, direction: number, durationMs: number): Effect {
  return {
    durationMs,
    draw(painter, progress): void {
      const { context, framing } = painter;
      const rest = painter.toPixels({ x: place.x + DX[direction] * progress, y: place.y + DY[direction] * progress });
      context.save();
      context.beginPath();
      context.rect(rest.x, rest.y, framing.cellPx, framing.cellPx);
      context.clip();
      painter.sprite(sprite, variant, place);
      context.restore();
    },
  };
}

/** A soft pool of light around the middle of a cell. `colour` is `#rrggbb`. */
export function drawGlow(painter: Painter, place: Point, radius: number, colour: string, opacity: number): void {
  const { context, framing } = painter;
  const { x, y } = painter.toPixels({ x: place.x + 0.5, y: place.y + 0.5 });
  const radiusPx = radius * framing.cellPx;
  const light = context.createRadialGradient(x, y, 0, x, y, radiusPx);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour}00`);
  context.globalAlpha = opacity;
  context.fillStyle = light;
  context.fillRect(x - radiusPx, y - radiusPx, 2 * radiusPx, 2 * radiusPx);
  context.globalAlpha = 1;
}
