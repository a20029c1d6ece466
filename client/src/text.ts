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

/** A shipped or generated level's name, hint or chapter in the language in use. Any other stays as it was written. */
export function levelText(original: string): string {
  if (Object.hasOwn(text.levels, original)) return text.levels[original];
  const { moods, places } = text.caveNames;
  const [mood, place, ...rest] = original.split(" ");
  const isGenerated = rest.length === 0 && Object.hasOwn(moods, mood) && Object.hasOwn(places, place);
  return isGenerated ? moods[mood] + places[place] : original;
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
