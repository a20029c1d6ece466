// Diggers and enemies. Each is drawn facing right, and mirrored to face left.

import { DX, DY } from "#shared/core/direction.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { fill, line, mirror, outlined, oval, type Sprite, star } from "../sprite.ts";

export const Pose = { standing: 0, blinking: 1, striding: 2, passing: 3 } as const;

const SKIN = "#f6c9a0";
const DARK = "#1b1210";

export interface Facing {
  readonly isLeft: boolean;
  /** -1 looks up, and 1 down. */
  readonly gaze: number;
}

export const FACING_RIGHT: Facing = { isLeft: false, gaze: 0 };

export function diggerVariant(seat: number, { isLeft, gaze }: Facing, pose: number): number {
  return (seat << 5) | ((gaze + 1) << 3) | (isLeft ? 4 : 0) | pose;
}

export const digger: Sprite = (pen, variant) => {
  const colour = SEAT_COLOURS[variant >> 5];
  const gaze = ((variant >> 3) & 3) - 1;
  const pose = variant & 3;
  if (variant & 4) mirror(pen);

  const stride = [3.4, 3.4, 5.8, 1.4][pose];
  outlined(pen, "#4a3327", oval(16 - stride, 29.2, 3.2, 1.9));
  outlined(pen, "#5c4030", oval(16.6 + stride, 29.2, 3.2, 1.9));
  if (pose === Pose.passing) pen.translate(0, -0.7);

  // The pick, over the shoulder.
  line(pen, DARK, 3, "M10 24L4.5 13");
  line(pen, "#b9854e", 1.5, "M10 24L4.5 13");
  outlined(pen, "#cfd6df", "M1 17q.5-6 8-6.5-5 2.5-8 6.5z");

  outlined(pen, colour, "M10.5 20h11.5q1.5 4 .5 7.5H10q-1-3.5.5-7.5z");
  fill(pen, "#00000047", "M9.7 24.5h13v3H9.7z");
  fill(pen, "#ffe9a8", "M15.5 24.7h2.6v2.2h-2.6z");
  outlined(pen, SKIN, oval(9.5, 23, 1.9));
  outlined(pen, SKIN, oval(pose === Pose.striding ? 25.5 : 23.3, 23, 1.9));

  // The head tilts about its middle.
  pen.translate(16.5, 13);
  pen.rotate(0.4 * gaze);
  pen.translate(-16.5, -13);
  outlined(pen, SKIN, oval(16.5, 14.5, 7.8, 6.6));
  fill(pen, "#f09a82", `${oval(12.5, 17.2, 1.6, 1)}${oval(22.3, 17.2, 1.2, 1)}`);
  if (pose === Pose.blinking) line(pen, DARK, 0.9, "M14.5 15h2M20 15h2");
  else fill(pen, DARK, `${oval(15.5, 14.7, 1.05, 1.5)}${oval(21, 14.7, 1.05, 1.5)}`);
  line(pen, "#8c4a35", 0.9, "M16.5 18q1.7 1.3 3.4 0");

  outlined(pen, colour, "M8.2 10.2C8.2-.5 24.8-.5 24.8 10.2h2.7v1.8H7v-1.8z");
  fill(pen, "#00000030", "M7 10.2h20.5V12H7z");
  line(pen, "#ffffff90", 1.1, "M11 7.5q.8-2.6 3.2-3.4");
  outlined(pen, "#fffbd9", oval(21, 6.6, 2.3));
};

export function wandererVariant(heading: number, isResting: boolean, frame: number): number {
  return (heading << 2) | (isResting ? 2 : 0) | frame;
}

/** A spiny urchin with one eye, which looks where it is going. */
export const wanderer: Sprite = (pen, variant) => {
  const heading = variant >> 2;
  const isResting = (variant & 2) !== 0;
  const spikes = isResting ? 13.5 : 15 - (variant & 1);
  outlined(pen, "#ff9b6b", star(16, 16, isResting || variant & 1 ? 11 : 12, spikes, 9));
  outlined(pen, "#dc3545", oval(16, 16, 9.8));
  fill(pen, "#a51f35", "M6.6 18.5a9.8 9.8 0 0 0 18.8 0q-9.4 7-18.8 0z");
  outlined(pen, "#fff8ec", oval(16 + DX[heading], 15.5 + DY[heading], 5.2));
  fill(pen, DARK, oval(16 + 3.2 * DX[heading], 16 + 3 * DY[heading], 2.5));
  if (isResting) outlined(pen, "#c22c3e", `M${10.6 + DX[heading]} ${15 + DY[heading]}a5.4 5.4 0 0 1 10.8 0z`);
};

/** A horned maw that chews through dirt. Frame 1 has its jaws wide. */
export const chaser: Sprite = (pen, frame) => {
  const jaw = frame === 1 ? 27 : 23.5;
  outlined(pen, "#efe3c8", "M5.5 12L3 1.5l9 5zM26.5 12L29 1.5l-9 5z");
  outlined(pen, "#8b3fd1", "M2.5 19C2.5 0 29.5 0 29.5 19v11l-4.5-2-4.5 2.5-4.5-2-4.5 2L7 28l-4.5 2z");
  line(pen, "#b377ec", 1.4, "M11 7.5q5-2 10 0");
  outlined(pen, "#ffe94d", "M7.5 10.5l7 3q-5.5 3.5-7-3zM24.5 10.5l-7 3q5.5 3.5 7-3z");
  fill(pen, DARK, `${oval(11.3, 13.2, 1)}${oval(20.7, 13.2, 1)}`);
  outlined(pen, "#3b0a26", `M6.5 18h19Q25 ${jaw} 16 ${jaw}T6.5 18z`);
  fill(pen, "#fff8ec", "M7.5 18l2.1 3.3 2.1-3.3 2.2 3.3L16 18l2.1 3.3 2.2-3.3 2.1 3.3 2.1-3.3z");
};

/** The bubble around a digger whose player is away. */
export const shield: Sprite = (pen) => {
  fill(pen, "#9fdcff59", oval(16, 16, 15.2));
  line(pen, "#d5f1ff", 1.3, oval(16, 16, 15.2));
  line(pen, "#ffffff", 1.6, "M5.5 11.5q2-4.5 6.5-6.2");
};

/** A frame that picks your own digger out of a crowd. */
export const spotlight: Sprite = (pen) => {
  const corners = "M1.5 10V1.5H10M22 1.5h8.5V10M30.5 22v8.5H22M10 30.5H1.5V22";
  line(pen, DARK, 4.4, corners);
  line(pen, "#ffffff", 2.6, corners);
};
