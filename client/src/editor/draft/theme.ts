import { hashText } from "#shared/core/hash.ts";
import { THEMES as CAVE_THEMES } from "#shared/games/cave/themes.ts";
import { THEMES as MAZE_THEMES } from "#shared/games/maze/themes.ts";
import { UNTITLED } from "#shared/net/caves.ts";
import { type Draft, settingOf, withSetting } from "./draft.ts";

/** The one that the level will be played in. */
export function themeAmong<Theme extends string>(themes: readonly Theme[], draft: Draft): Theme {
  const named = themes.find((theme) => theme === settingOf(draft, "theme")?.toLowerCase());
  return named ?? themes[hashText(settingOf(draft, "name")?.trim() || UNTITLED) % themes.length];
}

/** A level that names no theme has one from its name, and would change its look at every letter. */
export function withName(draft: Draft, name: string): Draft {
  const named = withSetting(draft, "name", name);
  if (settingOf(draft, "theme") !== undefined) return named;
  return withSetting(named, "theme", themeAmong<string>(draft.game === "cave" ? CAVE_THEMES : MAZE_THEMES, draft));
}
