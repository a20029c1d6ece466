// A BDCFF cave's `[map]`, and the `[mapcodes]` that give its characters a meaning.

import type { Problem, Problems } from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { quote } from "../../../../core/plain-text.ts";
import { BUILT_IN_MAP_CODES, elementNamed } from "./element-names.ts";
import { problemOn } from "./entries.ts";
import type { CaveSection } from "./sections.ts";

/** A character's element, or the name that the file gives it if we have no such element. */
export type MapCodes = ReadonlyMap<string, number | string>;

export interface CaveMap {
  readonly rows: readonly Uint16Array[];
  /** The same rows, as a clean file would have them. */
  readonly texts: readonly string[];
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** `errors` are those of every cave that has a map. */
export function readMapCodes(lines: readonly Line[], errors: Problem[]): MapCodes {
  const codes = new Map<string, number | string>(BUILT_IN_MAP_CODES);
  for (const line of lines) {
    const [, character, name] = /^(\S)\s*=(.*)$/.exec(line.text.trim()) ?? [];
    if (character) {
      codes.set(character, elementNamed(name.trim()) ?? name.trim());
    } else if (errors.length === 0 && /^\s*length\s*=(?!\s*1\s*$)/i.test(line.text)) {
      errors.push(problemOn(line, "Cavemates reads only map codes of one character: Length=1"));
    }
  }
  return codes;
}

export function readMap(section: CaveSection, size: Size, codes: MapCodes, problems: Problems): CaveMap {
  const indent = indentOf(section, size, problems);
  const lines = withoutBlankLines(section.map, indent, size).slice(0, size.height);
  const texts = lines.map(({ text }) => text.slice(indent, indent + size.width));
  const reported = new Set<string>();
  const rows = texts.map((text, y) => {
    const row = new Uint16Array(text.length);
    for (let x = 0; x < text.length; x++) {
      const meaning = codes.get(text[x]);
      if (typeof meaning === "number") {
        row[x] = meaning;
      } else if (!reported.has(text[x])) {
        reported.add(text[x]);
        const what =
          meaning === undefined
            ? "no element that Cavemates has"
            : `the element ${quote(meaning)}, which Cavemates does not have`;
        problems.errors.push({
          message: `the map's ${quote(text[x])} is ${what}`,
          line: lines[y].number,
          column: indent + x + 1,
        });
      }
    }
    return row;
  });
  return { rows, texts };
}

/**
 * A blank is a cell, so the blanks that every row starts with are an indent only if something else
 * says so: a tab, a tag that is indented too, or rows that fit the cave's width exactly without them.
 */
function indentOf({ map, mapTag }: CaveSection, { width }: Size, { warnings }: Problems): number {
  const rows = map.map(({ text }) => text.trimEnd()).filter((text) => text !== "");
  const shared = rows.reduce((least, text) => Math.min(least, blanksBefore(text)), Number.POSITIVE_INFINITY);
  if (rows.length === 0 || shared === 0) return 0;
  const longest = rows.reduce((most, text) => Math.max(most, text.length), 0);
  const overhang = longest - width;
  const isEven = rows[0].length === longest && rows[rows.length - 1].length === longest;
  if (overhang === shared && (isEven || rows[0].includes("\t"))) return shared;

  const marked = Math.max(blanksBefore(mapTag?.text ?? ""), rows[0].slice(0, shared).lastIndexOf("\t") + 1);
  if (marked > 0) return Math.min(shared, Math.max(marked, overhang));
  const message =
    "every row starts with blanks, which count as cells and push its end out of the cave; if they are an indent, remove it";
  if (overhang > 0) warnings.push({ message, line: map[0].number, column: 1 });
  return 0;
}

/** A line of blanks is a row of empty cells, unless the map is complete without any of them. */
function withoutBlankLines(lines: readonly Line[], indent: number, { width, height }: Size): readonly Line[] {
  const rows = lines.filter(({ text }) => text.length > indent);
  const full = rows.filter(({ text }) => text.trim() !== "" || text.length >= indent + width);
  return full.length === height && full.every(({ text }) => text.length >= indent + width) ? full : rows;
}

function blanksBefore(text: string): number {
  return text.length - text.trimStart().length;
}
