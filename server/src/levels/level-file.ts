import { parse } from "node:path";
import { MAX_LEVEL_BYTES, type Parsed, type Problem } from "#shared/core/level.ts";
import { escapeUnprintable, toOneLine } from "#shared/core/plain-text.ts";
import { parseLevels } from "#shared/games/games.ts";
import { readTextFile } from "../text-file.ts";
import { messageOf } from "../user-error.ts";

/** The levels in a file. A file that cannot be read gives one level with that error. */
export function readLevelFile(path: string): Parsed[] {
  const untitled = toOneLine(parse(path).name);
  try {
    return parseLevels(readTextFile(path, MAX_LEVEL_BYTES), untitled);
  } catch (error) {
    return [{ name: untitled, errors: [{ message: messageOf(error) }], warnings: [] }];
  }
}

/** A line for each problem, in the form that editors can jump to. */
export function describeProblems(path: string, { errors, warnings }: Parsed): string[] {
  return [
    ...errors.map((error) => describe(path, error, "")),
    ...warnings.map((warning) => describe(path, warning, "warning: ")),
  ];
}

function describe(path: string, { message, line, column }: Problem, label: string): string {
  const place = line === undefined ? "" : `:${line}:${column}`;
  return `${escapeUnprintable(path)}${place}: ${label}${message}`;
}
