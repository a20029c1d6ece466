// How tiles look in the editor: the game's own sprites, on square cells, with nothing hidden.

import { THEMES as CAVE_THEMES } from "#shared/games/cave/themes.ts";
import { THEMES as MAZE_THEMES } from "#shared/games/maze/themes.ts";
import { fill } from "../../../views/pen.ts";
import type { Draft } from "../../draft/draft.ts";
import { themeAmong } from "../../draft/theme.ts";
import { caveArt } from "./cave-art.ts";
import { type Art, drawCharacter, type TileLook } from "./look.ts";
import { mazeArt } from "./maze-art.ts";

const UNKNOWN: TileLook = {
  colour: "#ff00d0",
  sprite(pen): void {
    fill(pen, "#a8128c", "M2 2h28v28H2z");
    drawCharacter(pen, "?", "#ffffff", 16, 16, 22);
  },
};

const made = new Map<string, Art>();

/** In the theme that the level will be played in. It is the same object for as long as that is the same. */
export function artOf(draft: Draft): Art {
  const choose = <Theme extends string>(themes: readonly Theme[], make: (theme: Theme) => Art): Art => {
    const theme = themeAmong(themes, draft);
    const art = made.get(`${draft.game} ${theme}`) ?? make(theme);
    made.set(`${draft.game} ${theme}`, art);
    return art;
  };
  return draft.game === "cave" ? choose(CAVE_THEMES, caveArt) : choose(MAZE_THEMES, mazeArt);
}

export function lookOf({ looks }: Art, code: number): TileLook {
  return looks[code] ?? UNKNOWN;
}
