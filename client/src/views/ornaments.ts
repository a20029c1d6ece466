// Small things that more than one theme has in its earth or along its edges.

import { fill, line, oval, type Pen, placed } from "./pen.ts";
import type { Random } from "./scatter.ts";

/** A small drawing round the origin, which differs each time. */
export type Ornament = (pen: Pen, random: Random) => void;

export function shell(light: string, dark: string): Ornament {
  return (pen) => {
    fill(pen, dark, oval(0.4, 0.9, 7, 6.6));
    fill(pen, light, `${oval(0, 0, 6.4, 6)}M0 6h7.5V0H0z`);
    line(
      pen,
      dark,
      0.9,
      "M7 1.5H1.5a2 2 0 1 1 .5-3.5M1.5 1.5Q-3 4-3.8-.5T2-4q2.5 1.5 2.5 5M-4 4l1-1.5M0 6V3.5M3.5 6V3.5",
    );
  };
}

export function bone(light: string, dark: string): Ornament {
  const path = `M-6 1.3h12v-2.6H-6z${[-6.5, 6.5].map((x) => oval(x, -1.5, 2) + oval(x, 1.5, 2)).join("")}`;
  return (pen) => {
    placed(pen, 0.3, 1, 0, 1, () => fill(pen, dark, path));
    fill(pen, light, path);
  };
}

export function fishBones(colour: string): Ornament {
  return (pen) => {
    line(pen, colour, 1.1, "M-7 0H5M-4-2.5q1 2.5 0 5M-1-3.5q1.5 3.5 0 7M2-4q1.5 4 0 8");
    fill(pen, colour, "M4.5-3.8Q9.5-3 10.5 0q-1 3-6 3.8zM-6.5 0l-4-3.5 1 3.5-1 3.5z");
  };
}

export function pebble(light: string, dark: string): Ornament {
  return (pen, random) => {
    const size = 1.2 + 1.2 * random();
    fill(pen, dark, oval(0, 0, size + 1, size));
    fill(pen, light, oval(-0.2, -0.4, size + 0.3, size - 0.5));
  };
}

/** A point that hangs down, as an icicle does. */
export function spike(light: string, dark: string, length: number): Ornament {
  return (pen, random) => {
    const [half, tip, root] = [1.2 + random(), length * (0.4 + 0.6 * random()), -1.2];
    fill(pen, dark, `M${-half} ${root}L0 ${tip}L${half} ${root}z`);
    fill(pen, light, `M${-half} ${root}L0 ${tip}V${root}z`);
  };
}

export function rootlet(colour: string): Ornament {
  return (pen, random) => line(pen, colour, 0.9, `M0-1q${5 * random() - 2.5} 3 0 ${3 + 2 * random()}t.5 2`);
}
