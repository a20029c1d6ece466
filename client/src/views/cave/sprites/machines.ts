// Plates and the doors that they work: steel, with a colour and a plain symbol for each link.

import { LINK_COUNT, TIMED_LINK } from "#shared/games/cave/elements.ts";
import { fill, glow, INK, line, outlined, oval, type Pen, placed, solid, WHOLE_CELL, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";

export const LINK_COLOURS: readonly string[] = ["#4c8dff", "#f45fd2", "#a6dd3a", "#ff9f40"];
/** Frame 0 is shut, and the last is an empty doorway. */
export const DOOR_FRAMES = 6;

/** A triangle, a ring, a square and an hourglass, about the origin. */
const SYMBOLS = [
  "M0-7.5L7.8 6H-7.8z",
  `${oval(0, 0, 7.2)}M-3 0a3 3 0 1 1 6 0a3 3 0 1 1-6 0z`,
  "M-6-6H6V6H-6z",
  "M-6-7.5H6q0 5-4.4 7.5Q6 2.5 6 7.5H-6Q-6 2.5-1.6 0-6-2.5-6-7.5z",
];
const STEEL = "#566074";
const RECESS = "#1d1f2c";

export function plateVariant(link: number, isPressed: boolean): number {
  return link + LINK_COUNT * Number(isPressed);
}

/** The pad stands up into the cell above, until a load presses it level and lights the symbol. */
export const plate: Sprite = spanning(1.5, (pen, variant) => {
  const [link, isPressed] = [variant % LINK_COUNT, variant >= LINK_COUNT];
  const colour = LINK_COLOURS[link];
  if (!isPressed) outlined(pen, "#cdd5e2", "M11 -1h10v7H11z");
  solid(pen, colour, `M2 ${isPressed ? 5 : 0.5}v-2.5q0-2.5 3-2.5h22q3 0 3 2.5v2.5z`, 1.2);
  solid(pen, STEEL, "M.5 5h31v26.5H.5z", 1.4);
  outlined(pen, isPressed ? colour : RECESS, "M5.5 9h21v19h-21z");
  if (isPressed) glow(pen, colour, 16, 18.5, 23, 0.7);
  placed(pen, 16, 18.5, 0, 1, () => outlined(pen, isPressed ? "#ffffff" : colour, SYMBOLS[link]));
});

/** A hatch lies in a floor, and its leaves part sideways. */
export function doorVariant(link: number, frame: number, isHatch: boolean): number {
  return link + LINK_COUNT * (frame + DOOR_FRAMES * Number(isHatch));
}

export const door: Sprite = spanning(1.1, (pen, variant) => {
  const link = variant % LINK_COUNT;
  const frames = Math.floor(variant / LINK_COUNT);
  const [frame, isHatch] = [frames % DOOR_FRAMES, frames >= DOOR_FRAMES];
  const slide = (17 * frame) / (DOOR_FRAMES - 1);
  drawDoorway(pen, link);
  within(pen, WHOLE_CELL, () => {
    for (const side of [-1, 1]) {
      const [x, y] = isHatch ? [side, 0] : [0, side];
      const half = `M${16 * x} ${16 * y}h32v32h-32z`;
      placed(pen, x * slide, y * slide, 0, 1, () => within(pen, half, () => drawLeaves(pen, link, isHatch)));
    }
  });
  // The corner posts show even round a rock that jams the door.
  for (let corner = 0; corner < 4; corner++) {
    placed(pen, 16, 16, (corner * Math.PI) / 2, 1, () =>
      outlined(pen, frame === 0 ? STEEL : LINK_COLOURS[link], "M-15.5-15.5h8v2.8h-5.2v5.2h-2.8z"),
    );
  }
});

/** A timed doorway leaves its middle to the countdown. */
function drawDoorway(pen: Pen, link: number): void {
  const colour = LINK_COLOURS[link];
  fill(pen, `${colour}24`, WHOLE_CELL);
  line(pen, `${colour}70`, 1, "M1.5 1.5h29v29h-29z");
  if (link !== TIMED_LINK) placed(pen, 16, 16, 0, 0.9, () => fill(pen, `${colour}80`, SYMBOLS[link]));
}

function drawLeaves(pen: Pen, link: number, isHatch: boolean): void {
  solid(pen, LINK_COLOURS[link], "M1 1h30v30H1z", 2);
  placed(pen, 16, 16, isHatch ? Math.PI / 2 : 0, 1, () => {
    line(pen, "#1b101638", 1.4, "M-15-10h30M-15-5h30M-15 5h30M-15 10h30");
    line(pen, INK, 1.6, "M-16 0h32");
  });
  outlined(pen, RECESS, oval(16, 16, 9.6));
  placed(pen, 16, link === 0 ? 15 : 16, 0, 0.88, () => fill(pen, "#ffffff", SYMBOLS[link]));
}
