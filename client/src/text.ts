// The words of the language in use. Read `text` when they are needed: a player may change it.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { en, type Text } from "#shared/text/en.ts";
import { chooseLanguage, type Language } from "#shared/text/language.ts";
import { settings } from "./settings.ts";

/** English is part of the page, so that there are always words to show. */
const LOADERS: Readonly<Record<Language, () => Promise<Text>>> = {
  en: async () => en,
  "zh-Hans": async () => (await import("#shared/text/zh.ts")).zh,
};

export let language: Language = "en";
export let text = en;

/** Takes up the language that the settings ask for. If its words do not arrive, the present ones stay. */
export async function loadText(): Promise<void> {
  const wanted = wantedLanguage();
  const words = await LOADERS[wanted]().catch(() => undefined);
  if (words && wanted === wantedLanguage()) [language, text] = [wanted, words];
}

function wantedLanguage(): Language {
  return settings().language ?? chooseLanguage(navigator.languages);
}

/**
 * A shipped or generated level's name, hint or chapter in the language in use. Any other stays as it was written,
 * and so does a player's that happens to read the same.
 */
export function levelText(original: string, levelId = ""): string {
  if (isCaveId(levelId) || isDraftId(levelId)) return original;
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

export function formatTicks(ticks: number): string {
  return formatTime(Math.floor(ticks / TICKS_PER_SECOND));
}
