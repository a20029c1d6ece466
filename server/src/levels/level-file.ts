import { parse } from "node:path";
import { type Level, MAX_LEVEL_BYTES, type Parsed, type Problem, refusal } from "#shared/core/level.ts";
import { escapeUnprintable, quote, toOneLine } from "#shared/core/plain-text.ts";
import { parseLevels } from "#shared/games/games.ts";
import { readTextFile } from "../text-file.ts";
import { messageOf, UserError } from "../user-error.ts";

/** A level of a file, with what it takes to tell the user which one it is. */
export interface FileLevel extends Parsed {
  readonly path: string;
  /** From 0. */
  readonly index: number;
  readonly isAlone: boolean;
}

/** The levels in a file. A file that cannot be read gives one level with that error. */
export function readLevelFile(path: string): FileLevel[] {
  const untitled = toOneLine(parse(path).name);
  let levels: Parsed[];
  try {
    levels = parseLevels(readTextFile(path, MAX_LEVEL_BYTES), untitled);
  } catch (error) {
    levels = [refusal(untitled, { message: messageOf(error) })];
  }
  return levels.map((parsed, index) => ({ ...parsed, path, index, isAlone: levels.length === 1 && !parsed.demos }));
}

/** A file that could not be read at all answers for every index, so that the user sees why. */
export function levelAt(levels: readonly FileLevel[], index: number): FileLevel {
  const [first] = levels;
  const chosen = first.game === undefined ? first : levels.at(index);
  if (chosen) return chosen;
  throw new UserError(
    `${escapeUnprintable(first.path)}: there is no ${nounFor(levels)} ${index}; the last one is ${levels.length - 1}`,
  );
}

export function playable(fileLevel: FileLevel): Level {
  if (!fileLevel.level) throw new UserError(describeProblems(fileLevel).join("\n"));
  return fileLevel.level;
}

/** A line for each problem, in the form that editors can jump to. */
export function describeProblems(fileLevel: FileLevel): string[] {
  return [
    ...fileLevel.errors.map((error) => describe(fileLevel, error)),
    ...fileLevel.warnings.map((warning) => describe(fileLevel, { ...warning, message: `warning: ${warning.message}` })),
  ];
}

/** What to call one of these: "cave" if they all are, and so on. */
export function nounFor(levels: readonly FileLevel[]): string {
  const [{ game = "level" }] = levels;
  return levels.every((level) => level.game === game) ? game : "level";
}

export function describe(fileLevel: FileLevel, { message, line, column }: Problem): string {
  const { path, index, name, isAlone } = fileLevel;
  const place = line === undefined ? "" : `:${line}:${column}`;
  return `${escapeUnprintable(path)}${place}: ${isAlone ? "" : `${nounFor([fileLevel])} ${index} ${quote(name)}: `}${message}`;
}
