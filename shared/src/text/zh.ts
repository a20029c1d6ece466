// Every word that a player reads, in Simplified Chinese.

import type { Text } from "./en.ts";
import { controls } from "./zh/controls.ts";
import { games } from "./zh/games.ts";
import { maze } from "./zh/maze.ts";
import { mazeLevels } from "./zh/maze-levels.ts";
import { picker } from "./zh/picker.ts";
import { play } from "./zh/play.ts";
import { rooms } from "./zh/rooms.ts";
import { server } from "./zh/server.ts";
import { soloLevels } from "./zh/solo-levels.ts";
import { teamLevels } from "./zh/team-levels.ts";
import { well } from "./zh/well.ts";
import { wellLevels } from "./zh/well-levels.ts";

export const zh: Text = {
  ...rooms,
  ...server,
  ...play,
  ...controls,
  ...picker,
  ...games,
  ...maze,
  ...well,
  levels: { ...soloLevels, ...teamLevels, ...mazeLevels, ...wellLevels },
};
