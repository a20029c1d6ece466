import { en, type Text } from "./en.ts";
import { zh } from "./zh.ts";

/** By BCP 47 tag. */
export const LANGUAGES = { en, "zh-Hans": zh } as const satisfies Record<string, Text>;
export type Language = keyof typeof LANGUAGES;

/** The first of a browser's languages that we have, else English. */
export function chooseLanguage(wanted: readonly string[]): Language {
  const primary = (tag: string): string => tag.toLowerCase().split("-")[0];
  const ours = Object.keys(LANGUAGES) as Language[];
  return wanted.flatMap((tag) => ours.filter((language) => primary(language) === primary(tag))).at(0) ?? "en";
}

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(LANGUAGES, value);
}
