// The words of the language in use. Read `text` when they are needed: a player may change it.

import type { Text } from "#shared/text/en.ts";
import { chooseLanguage, LANGUAGES, type Language } from "#shared/text/languages.ts";
import { onSettingsChange, settings } from "./settings.ts";

export let language: Language;
export let text: Text;

function choose(): void {
  language = settings().language ?? chooseLanguage(globalThis.navigator?.languages ?? []);
  text = LANGUAGES[language];
}
choose();
onSettingsChange(choose);

/** A shipped level's name or hint in the language in use. Anyone else's stays as its author wrote it. */
export function levelText(original: string): string {
  return Object.hasOwn(text.levels, original) ? text.levels[original] : original;
}

/** Keeps a name in a right-to-left script from reordering the sentence that it is put in. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function formatNumber(count: number): string {
  return count.toLocaleString(language);
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
