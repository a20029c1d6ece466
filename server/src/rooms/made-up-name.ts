import { randomInt } from "node:crypto";
import { LANGUAGES, type Language } from "#shared/text/languages.ts";

/**
 * Someone keeps their usual name unless a teammate has it. A new one shares neither word with a
 * teammate's, so that either is enough to call someone by.
 */
export function makeUpName(teammates: readonly string[], language: Language, usualName?: string): string {
  if (usualName && !teammates.includes(usualName)) return usualName;
  const { manners, things, between } = LANGUAGES[language].madeUpNames;
  const pick = (list: string): string => {
    const words = list.split(" ");
    const free = words.filter((word) => !teammates.some((name) => name.includes(word)));
    const choices = free.length > 0 ? free : words;
    return choices[randomInt(choices.length)];
  };
  return pick(manners) + between + pick(things);
}
