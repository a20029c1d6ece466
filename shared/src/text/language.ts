// Which languages there are. Their words are apart from this, so that a page fetches only those that it shows.

/** Each one's own name, by BCP 47 tag. */
export const LANGUAGE_NAMES = { en: "English", "zh-Hans": "简体中文" } as const;
export type Language = keyof typeof LANGUAGE_NAMES;

/** The first of a browser's languages that we have, else English. */
export function chooseLanguage(wanted: readonly string[]): Language {
  const primary = (tag: string): string => tag.toLowerCase().split("-")[0];
  const ours = Object.keys(LANGUAGE_NAMES) as Language[];
  return wanted.flatMap((tag) => ours.filter((language) => primary(language) === primary(tag))).at(0) ?? "en";
}

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(LANGUAGE_NAMES, value);
}
