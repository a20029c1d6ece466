// Each seat is its own species, so that its outline alone tells it from the rest. All face right.

import { fill, INK, line, outlined, oval, type Pen, solid } from "../pen.ts";

const SKIN = "#ffd2a8";
const CREAM = "#fff6e6";
const BLUSH = "#ff6f7d70";

export interface Species {
  /** All but the eyes and the lamp, round the middle of the cell. */
  draw(pen: Pen, colour: string): void;
  /** Where the eyes and the lamp are. */
  readonly eyes: readonly [left: number, right: number, y: number];
  readonly lamp: readonly [x: number, y: number];
  readonly eyeColour?: string;
}

function drawStrap(pen: Pen, path: string): void {
  line(pen, "#43303a", 2.1, path);
}

const miner: Species = {
  eyes: [15.5, 21.5, 17],
  lamp: [21, 8.5],
  draw(pen, colour): void {
    solid(pen, SKIN, oval(16.5, 17.5, 9, 7.3));
    outlined(pen, "#8a4a26", "M19 20.5q-4-1-6.5 2.5 3.5 2 6.5 0 3.5 2 6.5-.5-2.5-3-6.5-2z");
    fill(pen, "#f59a7c", oval(19, 19.8, 2, 1.5));
    solid(pen, colour, "M6.8 12C6.8 1 26 1 26 12h3.2v2H4.5v-2z", 1.4);
    line(pen, "#00000030", 1, "M7.5 11.8h18M14.5 4.8q-2 2.5-2 6.5");
  },
};

const rabbit: Species = {
  eyes: [15.5, 21.5, 17],
  lamp: [21, 10.8],
  draw(pen, colour): void {
    solid(pen, colour, "M15.5 11C13 1 16-2.5 18.5-2.5S22.5 2 20.5 11z");
    solid(pen, colour, "M9.5 13C3 4 4.5-1.5 7.5-1.5S14 3 14.5 11z");
    line(pen, "#ffd3e0", 1.8, "M8 2l3 7M18.3 1v6");
    solid(pen, colour, oval(16.5, 17.3, 9, 7.5));
    drawStrap(pen, "M8.8 14q6-3.5 14-2.5");
    fill(pen, CREAM, oval(19, 21, 4.4, 2.7));
    outlined(pen, "#ffffff", "M18.3 23.3h1.8v1.7h-1.8z");
    fill(pen, "#e5517a", oval(19.2, 19.8, 1.4, 1));
  },
};

const frog: Species = {
  eyes: [10.8, 23, 9.5],
  lamp: [16.8, 12.3],
  draw(pen, colour): void {
    solid(pen, colour, oval(10, 9.5, 4.8) + oval(22.5, 9.5, 4.8));
    solid(pen, colour, oval(16.3, 18, 12, 6.8));
    fill(pen, colour, oval(10, 11, 4.2) + oval(22.5, 11, 4.2));
    fill(pen, CREAM, oval(10.3, 9.4, 3.4) + oval(22.7, 9.4, 3.4));
    fill(pen, "#e4f9b8", "M8 19.5q9 4 18.5-.5-2 5.5-9.5 5.5T8 19.5z");
    line(pen, INK, 1, "M8.5 19q9 4.5 17.5-.3");
    fill(pen, BLUSH, oval(7.8, 17, 1.8, 1.2) + oval(25.8, 16.7, 1.5, 1.2));
  },
};

const axolotl: Species = {
  eyes: [13.5, 22, 17],
  lamp: [18.5, 9.8],
  draw(pen, colour): void {
    const gills = "M10 12L5 5.5M8 15.5L1.5 12.5M8 19.5L2 21M23 12l4.5-6.5M25 15.5l5.8-3M25 19.5l5.5 1.5";
    line(pen, INK, 5.4, gills);
    line(pen, "#e03a86", 3.4, gills);
    solid(pen, colour, oval(16.5, 17, 9.8, 7.7));
    drawStrap(pen, "M8.8 13q8-4 15.5 0");
    fill(pen, "#ffc4df", oval(10.8, 20, 1.9, 1.3) + oval(24, 20, 1.4, 1.2));
    line(pen, INK, 1, "M15.5 20.3q2.3 2 4.6 0");
  },
};

const gnome: Species = {
  eyes: [15.3, 21.5, 16.5],
  lamp: [20.5, 9.5],
  draw(pen, colour): void {
    solid(pen, SKIN, oval(16.5, 17, 8.5, 6.5));
    solid(pen, CREAM, "M8 16.5q3 4 10.5 3 4.5.5 6.5-2 1 7-6.5 11.5Q8 26 8 16.5z", 1.4);
    outlined(pen, "#f59a7c", oval(19, 19.5, 1.9, 1.5));
    solid(pen, colour, "M6 14.5Q10 9 11.5 3L7.5 .5Q15-5 19 1.5T27 14q-10-2.5-21 .5z");
  },
};

const fox: Species = {
  eyes: [15, 21.5, 16.3],
  lamp: [18, 9.8],
  draw(pen, colour): void {
    solid(pen, colour, "M7 14L6 1.5l9 7.5zM19 9l7.5-7.5L26 14z", 1);
    fill(pen, "#5a2a22", "M8.5 10.5L8 5.3l4 3.7zM22 9l3-3.7v5z");
    const head = "M3.5 20L7 16.5Q7 9 16.5 9T26 16.5l4.5 3Q25 25 17 25T3.5 20z";
    solid(pen, colour, head);
    fill(pen, CREAM, "M4.5 20q7-3 13 .5 5-3 12-1Q25 24.5 17 24.5T4.5 20z");
    drawStrap(pen, "M8.5 13q8-3.5 16 0");
    fill(pen, INK, oval(20, 20.3, 1.7, 1.2));
    line(pen, INK, 0.8, "M16.5 22q2 1.4 3.5-.5");
  },
};

const robot: Species = {
  eyes: [15, 21, 17.3],
  lamp: [19.5, 9.3],
  eyeColour: "#fff6a8",
  draw(pen, colour): void {
    line(pen, INK, 2.8, "M11.5 9V2");
    line(pen, "#cfd6df", 1, "M11.5 9V2");
    outlined(pen, "#ffe066", oval(11.5, 1.5, 2));
    outlined(pen, "#8b96a8", "M4.3 14h24v6h-24z");
    solid(pen, colour, "M8.5 7.5h16L26 9v14l-1.5 1.5h-16L7 23V9z");
    fill(pen, "#16303c", "M12 13.5h11.5l1 1v6l-1 1H12l-1-1v-6z");
  },
};

const mouse: Species = {
  eyes: [15.8, 21.5, 17],
  lamp: [17.5, 10.8],
  draw(pen, colour): void {
    solid(pen, colour, oval(7, 7.5, 6.3) + oval(25.5, 6.5, 5.5));
    fill(pen, "#f2a0ae", oval(7.3, 8, 4) + oval(25.5, 7, 3.3));
    solid(pen, colour, "M8 17.5Q8 10 16.5 10q7 0 8.5 7l3.5 3Q25 25 16.5 25T8 17.5z");
    drawStrap(pen, "M9.3 14q7-3.5 13.5-.5");
    outlined(pen, "#f2738c", oval(28, 19.8, 1.2));
    fill(pen, BLUSH, oval(13, 20.5, 1.9, 1.2));
    line(pen, INK, 0.9, "M18 21.5q2 1.5 4 0");
  },
};

export const SPECIES: readonly Species[] = [miner, rabbit, frog, axolotl, gnome, fox, robot, mouse];
