// Every word that a player reads, in English. The other languages have this shape.

import { caves } from "./en/caves.ts";
import { controls } from "./en/controls.ts";
import { games } from "./en/games.ts";
import { play } from "./en/play.ts";
import { rooms } from "./en/rooms.ts";

export const en = {
  ...rooms,
  ...play,
  ...controls,
  ...caves,
  ...games,
  /** The names and hints of the shipped levels, by what their files say. Those are in English. */
  levels: {} as Readonly<Record<string, string>>,
};

export type Text = typeof en;
