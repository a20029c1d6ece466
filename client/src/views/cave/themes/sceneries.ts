import type { State } from "#shared/core/state.ts";
import { THEMES, type Theme } from "#shared/games/cave/themes.ts";
import { THEME } from "#shared/games/cave/variables.ts";
import { crystal } from "./crystal.ts";
import { ember } from "./ember.ts";
import { frost } from "./frost.ts";
import { grove } from "./grove.ts";
import { mine } from "./mine.ts";
import type { Scenery } from "./scenery.ts";

export const SCENERIES: Readonly<Record<Theme, Scenery>> = { mine, grove, frost, crystal, ember };

export function sceneryOf(state: State): Scenery {
  return SCENERIES[THEMES[state.vars[THEME]]];
}
