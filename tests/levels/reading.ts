// What the tests of every level format share.

import { join } from "node:path";
import { expect } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { readLevelFile } from "../../server/src/levels/level-file.ts";
import { scratchFolder } from "../support/scratch.ts";

export const parse = (...lines) => cave.parse(lines.join("\n"), "cave");

/** The extension is always the same: content decides the format. */
export const read = (bytes) => readLevelFile(join(scratchFolder({ "cave.txt": bytes }), "cave.txt"));

export const problem = (line, column, words) => ({ line, column, message: expect.stringContaining(words) });

/** All that matters of a file's levels: not the text that they came from, nor where in it a problem is. */
export function essenceOf(levels) {
  const textless = (level) => level && { ...level, text: "", harder: level.harder.map(textless) };
  return levels.map(({ level, errors, warnings, demos = [] }) => ({
    level: textless(level),
    problems: [...errors, ...warnings].map(({ message }) => message),
    demos: demos.map((demo) => demo()),
  }));
}

/** Ways of saving any text, none of which may change what it means. */
export const SAVINGS = [
  ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["with CR", (text) => text.replaceAll("\n", "\r")],
  ["with a byte-order mark", (text) => `\ufeff${text}`],
  ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["in big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["in Latin-1", (text) => Buffer.from(text, "latin1")],
  ["without a final newline", (text) => text.trimEnd()],
  ["with blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
  ["with lines of blanks", (text) => text.replaceAll("\n", "\n  \n")],
  ["with trailing spaces", (text) => text.replaceAll("\n", " \t \n")],
  ["indented with spaces", (text) => text.replace(/^/gm, "    ")],
  ["indented with a tab", (text) => text.replace(/^/gm, "\t")],
  ["with no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["with a title", (text) => `Bob's cave (no. 1)\n==================\n${text}`],
  ["in a code fence", (text) => `\`\`\`\n${text}\`\`\`\n`],
];
