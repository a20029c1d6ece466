// A BDCFF cave's `[map]`, and the `[mapcodes]` that give its characters a meaning.

import type { Problem, Problems } from "../../../../core/level.ts";
import { blanksBefore, type Line } from "../../../../core/lines.ts";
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
  const indent = indentOf(section, size);
  const all = withoutBlankLines(section.map, indent, size);
  const cut = all.find(({ text }, y) => text.trimEnd().length > (y < size.height ? indent + size.width : 0));
  if (cut) {
    const cause =
      indent === 0 && all.every(({ text }) => text.startsWith(" ")) ? "its indent counts as cells, so " : "";
    const message = `${cause}the map is bigger than the cave's Size of ${size.width}×${size.height}, and is cut off`;
    problems.warnings.push({ message, line: cut.number, column: 1 });
  }
  const lines = all.slice(0, size.height);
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
 * In the format a blank is a cell. So the blanks that every row starts with are an indent only if
 * they could not be cells (a tab, or a `[/map]` that has them too), or if they push a whole map askew.
 */
function indentOf({ map, mapEnd }: CaveSection, size: Size): number {
  const rows = map.map(({ text }) => text.trimEnd()).filter((text) => text !== "");
  const shared = rows.reduce((least, text) => Math.min(least, blanksBefore(text)), Number.POSITIVE_INFINITY);
  if (rows.length === 0 || shared === 0) return 0;
  const overhang = rows.reduce((most, text) => Math.max(most, text.length), 0) - size.width;
  const certain = Math.max(blanksBefore(mapEnd?.text ?? ""), rows[0].slice(0, shared).lastIndexOf("\t") + 1);
  if (certain > 0) return Math.min(shared, Math.max(certain, overhang));
  return overhang === shared && isWholeMap(rows, shared, size) ? shared : 0;
}

/** A line of blanks is a row of empty cells, unless the map is whole without any of them. */
function withoutBlankLines(lines: readonly Line[], indent: number, size: Size): readonly Line[] {
  const rows = lines.filter(({ text }) => text.length > indent);
  const filled = rows.filter(({ text }) => text.trim() !== "");
  return isWholeMap(
    filled.map(({ text }) => text),
    indent,
    size,
  )
    ? filled
    : rows;
}

/** It has the cave's height, and begins and ends with a row of the full width that is mostly wall. */
function isWholeMap(rows: readonly string[], indent: number, { width, height }: Size): boolean {
  const isWall = (row: string): boolean =>
    row.trimEnd().length === indent + width && 2 * row.replace(/[^Ww]/g, "").length > width;
  return rows.length === height && isWall(rows[0]) && isWall(rows[height - 1]);
}
