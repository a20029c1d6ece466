// Import this only from what is fetched on demand.

import { LATE_WORDS, type LateText } from "#shared/text/late.ts";
import { language } from "./text.ts";

/** Ask when the words are needed: a player may change the language. */
export function lateText(): LateText {
  return LATE_WORDS[language];
}
