import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";

export const language = chooseLanguage(globalThis.navigator?.languages ?? []);
export const text = LANGUAGES[language];
