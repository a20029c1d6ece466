import { en, type Text } from "./en.ts";
import type { Language } from "./language.ts";
import { zh } from "./zh.ts";

export { chooseLanguage, type Language } from "./language.ts";

/** All the words at once, for the server. The page has its own list, in text.ts. */
export const LANGUAGES: Readonly<Record<Language, Text>> = { en, "zh-Hans": zh };
