// The settings that mean the same in every game.

import type { Level } from "./level.ts";
import type { Settings } from "./settings.ts";

export const MAX_LABEL_LENGTH = 60;
export const MAX_SECONDS = 9999;
const MAX_HINT_LENGTH = 200;

type Labels = Pick<Level, "name" | "author" | "hint" | "chapter" | "par" | "players">;

export function readLabels(settings: Settings, untitled: string, maxSeats: number): Labels {
  const anyTeam = { min: 1, max: maxSeats };
  return {
    name: settings.text("name", MAX_LABEL_LENGTH) || untitled,
    author: settings.text("author", MAX_LABEL_LENGTH) ?? "",
    hint: settings.text("hint", MAX_HINT_LENGTH) ?? "",
    chapter: settings.text("chapter", MAX_LABEL_LENGTH) || undefined,
    par: settings.integer("par", 1, MAX_SECONDS),
    players: settings.range("players", anyTeam) ?? anyTeam,
  };
}

export function readSeed(settings: Settings): number | undefined {
  return settings.integer("seed", -(2 ** 31), 2 ** 32 - 1);
}
