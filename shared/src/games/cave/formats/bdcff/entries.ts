// A `key=value` line of a BDCFF file, and the kinds of word that its value is made of.

import { MAX_PROBLEMS, type Problem } from "../../../../core/level.ts";
import { blanksBefore, type Line } from "../../../../core/lines.ts";
import { quote } from "../../../../core/plain-text.ts";
import { CERTAIN } from "../../../../core/random.ts";
import { flagOf } from "../../../../core/settings.ts";
import { ENTRANCE } from "../../elements.ts";
import { elementNamed } from "./element-names.ts";

/** No value that affects play has more. */
const MAX_WORDS = 24;

export interface Entry {
  readonly line: Line;
  /** As written. */
  readonly name: string;
  /** In lower case. */
  readonly key: string;
  readonly value: string;
}

export interface Word {
  /** Gives nothing for a word of another kind. */
  read(word: string): number | undefined;
  /** Finishes a message that begins with the key. */
  complain(word: string): string;
}

/** A line without `=` is all key. */
export function entryOf(line: Line): Entry {
  const split = line.text.indexOf("=");
  const name = (split < 0 ? line.text : line.text.slice(0, split)).trim();
  return { line, name, key: name.toLowerCase(), value: split < 0 ? "" : line.text.slice(split + 1).trim() };
}

export function wordsOf({ value }: Entry): string[] {
  const words = value === "" ? [] : value.split(/\s+/, MAX_WORDS);
  const comment = words.findIndex((word) => word.startsWith(";"));
  return comment < 0 ? words : words.slice(0, comment);
}

/** Reads as many words as there are both words and kinds. Reports the first that is wrong, and then gives nothing. */
export function readWords(
  entry: Entry,
  words: readonly string[],
  kinds: readonly Word[],
  errors: Problem[],
): number[] | undefined {
  const values: number[] = [];
  for (const [index, word] of words.slice(0, kinds.length).entries()) {
    const value = kinds[index].read(word);
    if (value === undefined) return refuse(entry, `${entry.name} ${kinds[index].complain(quote(word))}`, errors);
    values.push(value);
  }
  return values;
}

export function refuse({ line }: Pick<Entry, "line">, message: string, errors: Problem[]): undefined {
  if (errors.length < MAX_PROBLEMS) errors.push(problemOn(line, message));
  return undefined;
}

export function problemOn({ number, text }: Line, message: string): Problem {
  return { message, line: number, column: blanksBefore(text) + 1 };
}

export function integer(min = -(2 ** 31), max = 2 ** 31 - 1): Word {
  return {
    read: (word) =>
      /^[+-]?\d+$/.test(word) && Number(word) >= min && Number(word) <= max ? Number(word) || 0 : undefined,
    complain: (word) =>
      `must be a whole number${max < 2 ** 31 - 1 ? ` from ${min} to ${max}` : " of 32 bits"}, not ${word}${/\d[,x]/.test(word) ? "; put spaces between numbers" : ""}`,
  };
}

/** Gives the word's place in the list. */
export function oneOf(names: readonly string[]): Word {
  const lowered = names.map((name) => name.toLowerCase());
  return {
    read: (word) => (lowered.includes(word.toLowerCase()) ? lowered.indexOf(word.toLowerCase()) : undefined),
    complain: (word) => `is ${word}, but Cavemates plays only ${names.join(", ")}`,
  };
}

export const NUMBER = integer();

export const SEED = integer(-(2 ** 31), 2 ** 32 - 1);

export const FLAG: Word = {
  read: (word) => (flagOf(word) === undefined ? undefined : Number(flagOf(word))),
  complain: (word) => `must be true or false, not ${word}`,
};

export const SHARE: Word = {
  read: (word) =>
    /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) && Number(word) >= 0 && Number(word) <= 1
      ? Number(word)
      : undefined,
  complain: (word) => `must be a number from 0 to 1, like 0.25, not ${word}`,
};

export const CHANCE: Word = {
  read(word): number | undefined {
    const share = SHARE.read(word);
    return share === undefined ? undefined : Math.floor(share * CERTAIN + 0.5);
  },
  complain: SHARE.complain,
};

export const ELEMENT: Word = {
  read: elementNamed,
  complain: (word) => `needs the element ${word}, which Cavemates does not have`,
};

/** What amoeba may turn into. Some files name a form from inside their engine, which plays as the plain one. */
export const AMOEBA_FATE: Word = {
  read(word): number | undefined {
    const element = elementNamed(
      word.replace(/^scann_/i, "").replace(/(explosion|birth)0$/i, (_, kind: string) => `${kind}1`),
    );
    return element === ENTRANCE ? undefined : element;
  },
  complain: (word) => `turns amoeba into ${word}, which Cavemates does not play`,
};
