// Replays that win shipped levels. They are part of the page, so that it has something to show with the server down.

import { parseReplay } from "#shared/core/replay-file.ts";
import { type OpenedReplay, openReplay } from "#shared/games/open-replay.ts";

const FILES = import.meta.glob<string>(
  [
    "../../../../levels/cave/{04,07,10,12,16,22}-*.4.replay",
    "../../../../levels/maze/{02,04,06}-*.4.replay",
    "../../../../levels/well/{03-*.4,04-cave-in}.replay",
  ],
  { query: "?raw", import: "default", eager: true },
);

export const DEMO_COUNT = Object.keys(FILES).length;

/** By the levels' numbers, which mixes the games. */
const PATHS = Object.keys(FILES).sort((a, b) => fileNameOf(a).localeCompare(fileNameOf(b)));

export function demo(count: number): OpenedReplay {
  const path = PATHS[count % DEMO_COUNT];
  const read = parseReplay(FILES[path]);
  const opened = "error" in read ? read : openReplay(read.replay);
  if ("error" in opened) throw new Error(`${path}: ${opened.error}`);
  return opened;
}

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/"));
}
