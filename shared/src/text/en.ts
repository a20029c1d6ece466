// Every word that a player reads, in English. The other languages have this shape.

import { controls } from "./en/controls.ts";
import { games } from "./en/games.ts";
import { maze } from "./en/maze.ts";
import { picker } from "./en/picker.ts";
import { play } from "./en/play.ts";
import { rooms } from "./en/rooms.ts";
import { server } from "./en/server.ts";
import { well } from "./en/well.ts";

export const en = {
  ...rooms,
  ...server,
  ...play,
  ...controls,
  ...picker,
  ...games,
  ...maze,
  ...well,
  /** The names and hints of the shipped levels, by what their files say. Those are in English. */
  levels: {} as Readonly<Record<string, string>>,
};

export type Text = typeof en;
