import type { Draft, EditedGame } from "../draft/draft.ts";
import { gridOf } from "../draft/grid.ts";
import type { Beginning } from "./beginning.ts";

/** Small enough to tap a cell of on a phone. */
const CAVE = { width: 20, height: 12 };
const MAZE = { width: 19, height: 13 };

/** It has just enough to be played, so the first thing that an author sees is no error. */
export function blank(game: EditedGame): Beginning {
  const draft: Draft =
    game === "cave"
      ? { game, head: "", foot: "", grid: gridOf(walled(CAVE, "X")) }
      : { game, head: "# game=maze\n", foot: "", grid: gridOf(walled(MAZE, ".")) };
  return { draft, isUntouched: true };
}

/** A dot is dirt in a cave, and a coin in a maze. */
function walled({ width, height }: typeof CAVE, lastTile: string): string[] {
  const inside = `P${".".repeat((width - 2) * (height - 2) - 2)}${lastTile}`;
  const rows = Array.from({ length: height - 2 }, (_, y) => inside.slice(y * (width - 2), (y + 1) * (width - 2)));
  return ["#".repeat(width), ...rows.map((row) => `#${row}#`), "#".repeat(width)];
}
