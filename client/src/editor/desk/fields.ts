// The settings that a game has, found by letting its reader ask for them. So the form cannot fall behind the format.

import type { Range } from "#shared/core/level.ts";
import { Settings } from "#shared/core/settings.ts";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { RULE_SETTINGS, settingFor } from "#shared/games/cave/formats/rule-settings.ts";
import { OWN_RULES } from "#shared/games/cave/rules.ts";
import { USUAL } from "#shared/games/maze/reader/rule-settings.ts";
import { type Draft, type EditedGame, READERS, settingOf } from "../draft/draft.ts";
import { codeOf } from "../draft/grid.ts";

export type Field = { readonly key: string } & (
  | { readonly type: "text"; readonly maxLength: number }
  | { readonly type: "choice"; readonly words: readonly string[] }
  | ({ readonly type: "integer" | "range" } & Range)
);

/** Stands in for a level's settings: it answers nothing, and notes what it is asked for. */
class Questions extends Settings {
  readonly fields: Field[] = [];

  override text(key: string, maxLength: number): undefined {
    this.fields.push({ key, type: "text", maxLength });
  }

  override word(key: string, words: readonly string[]): undefined {
    this.fields.push({ key, type: "choice", words });
  }

  override flag(key: string): undefined {
    this.word(key, ["yes", "no"]);
  }

  override integer(key: string, min: number, max: number): undefined {
    this.fields.push({ key, type: "integer", min, max });
  }

  override range(key: string, limits: Range): undefined {
    this.fields.push({ key, type: "range", ...limits });
  }
}

export function fieldsOf(game: EditedGame): Field[] {
  const problems = { errors: [], warnings: [] };
  const settings = new Questions([], problems);
  READERS[game].read({ ...problems, text: "", isGrid: false, settings }, "");
  return settings.fields;
}

/** What holds while it is not set. Nothing where that depends on the rest of the level. */
export function usualValueOf(game: EditedGame, key: string): string | undefined {
  if (game === "maze")
    return Object.entries(USUAL)
      .find(([name]) => name === key)?.[1]
      .toString();
  const setting = RULE_SETTINGS.find((each) => each.key === key);
  return key === "goal" ? "exit" : setting && settingFor(setting, OWN_RULES);
}

/** A setting for an element is offered once the map has that element. */
export function isOfUse(draft: Draft, key: string): boolean {
  const { elements = [] } = RULE_SETTINGS.find((setting) => setting.key === key) ?? {};
  const isDrawn = (element: number): boolean => draft.grid.tiles.includes(codeOf(ELEMENTS[element].tile));
  return elements.every(isDrawn) || settingOf(draft, key) !== undefined;
}
