// The maze's ghosts are flames. As in the cave, what is dangerous is spiky and has angry eyes.

import { DIRECTION_COUNT, DX, DY } from "#shared/core/direction.ts";
import { fill, glow, INK, line, onBothSides, outlined, oval, type Pen, solid, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const FLICKER_FRAMES = 6;
/** A stirring ghost is still weak, but its flames and its scowl are coming back. */
export const Mood = { strong: 0, weak: 1, stirring: 2 } as const;
const FLAME_HEIGHTS = [1, 0, 0.8];

export function ghostVariant(mood: number, direction: number, frame: number): number {
  return (mood * DIRECTION_COUNT + direction) * FLICKER_FRAMES + (mood === Mood.weak ? 0 : frame);
}

export const wisp = ghostSprite(false, "#f0402e", "#ff9d4d");
/** Horns, wings and a single eye. */
export const hunter = ghostSprite(true, "#c443f2", "#f0a6ff");

function ghostSprite(isHunter: boolean, colour: string, core: string): Sprite {
  return spanning(1.75, (pen, variant) => {
    const direction = Math.floor(variant / FLICKER_FRAMES) % DIRECTION_COUNT;
    const mood = Math.floor(variant / FLICKER_FRAMES / DIRECTION_COUNT);
    const phase = (2 * Math.PI * (variant % FLICKER_FRAMES)) / FLICKER_FRAMES;
    const isStrong = mood === Mood.strong;
    const [outer, inner] = isStrong ? [colour, core] : ["#c8c8c8", "#f0f0f0"];
    glow(pen, isStrong ? colour : "#ffffff", 16, 16, 27, 0.55);
    if (isHunter) drawHornsAndWings(pen, isStrong, FLAME_HEIGHTS[mood], phase);
    const body = flame(FLAME_HEIGHTS[mood] * (isHunter ? 0.45 : 1), -3 * DX[direction], phase);
    solid(pen, outer, body, 2.4);
    within(pen, body, () => glow(pen, inner, 16, 25, 15, 0.9));
    pen.translate(2.6 * DX[direction], 2.6 * DY[direction]);
    for (const x of isHunter ? [16] : [10.6, 21.4]) drawEye(pen, x, isHunter ? 6.6 : 4.3, direction);
    if (mood === Mood.weak) {
      line(pen, INK, 1.3, "M11 25.5q1.7-2.5 3.3 0t3.4 0 3.3 0");
      outlined(pen, "#cdeeff", "M27 8q4 5.5 0 6t0-6z");
      return;
    }
    line(pen, INK, 2.6, isHunter ? "M8.5 10l7.5 3.4 7.5-3.4" : "M6 11.5l8 3.5M26 11.5L18 15");
    outlined(pen, "#3b0a26", "M11.5 24.5h9q-4.5 4-9 0z");
    fill(pen, "#fff8ec", "M11.5 24l1.6 3.6 1.6-3.6zM17.3 24l1.6 3.6 1.6-3.6z");
  });
}

/** A ball with three tongues, which `lean` away from where it is going. At no `height` they are bumps. */
function flame(height: number, lean: number, phase: number): string {
  const tip = (x: number, y: number, reach: number, lag: number): string =>
    `${x + height * (lean + 1.6 * Math.cos(phase + lag))} ${y - height * (reach + 1.8 * Math.sin(phase + lag))}`;
  const tongues = `Q2.5 12 ${tip(6, 9, 8, 0)}Q8 7 11 6.5Q12 5 ${tip(16, 5, 10, 2)}Q20 5 21 6.5Q24 7 ${tip(26, 9, 8, 4)}`;
  return `M3 18${tongues}Q29.5 12 29 18a13 12.5 0 0 1-26 0z`;
}

function drawHornsAndWings(pen: Pen, isStrong: boolean, height: number, phase: number): void {
  const tipY = 17 - height * (11 + 4 * Math.sin(phase));
  onBothSides(pen, () => {
    outlined(pen, isStrong ? "#a035d8" : "#a0a0a0", `M6 14L-5 ${tipY}q-2 7 0 ${24 - tipY}l4-2.5 2 4 5-2z`);
    solid(pen, isStrong ? "#f7ebd0" : "#d0d0d0", "M5.5 12Q0 5 4.5-3 6 4 12 6.5z", 1.2);
  });
}

function drawEye(pen: Pen, x: number, radius: number, direction: number): void {
  const glance = 0.45 * radius;
  outlined(pen, "#fff8ec", oval(x, 17, radius, 0.5 * radius + 2.2));
  fill(pen, INK, oval(x + glance * DX[direction], 17.3 + glance * DY[direction], 0.5 * radius));
}

/** Over a ghost that is about to recover. */
export const alarm: Sprite = (pen) => {
  outlined(pen, "#ffb020", "M16 4l12 21H4z");
  line(pen, INK, 3, "M16 11.5v5.5m0 4.5v.1");
};
