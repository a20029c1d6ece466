// A BDCFF cave's `[objects]`, read as shapes.

import { MAX_DIFFICULTY, type Problem } from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { quote } from "../../../../core/plain-text.ts";
import { boxOf, mixOf, NOTHING, type Shape } from "../../shapes.ts";
import { ELEMENT, type Entry, entryOf, NUMBER, readWords, refuse, SEED, type Word, wordsOf } from "./entries.ts";
import { tagsOf } from "./sections.ts";

export interface Drawing {
  readonly line: Line;
  /** What it draws at each difficulty. */
  readonly shapes: readonly (Shape | undefined)[];
}

interface Kind {
  readonly words: readonly Word[];
  /** How many of them must be there, if not all. */
  readonly needed?: number;
  /** `index` is the difficulty, from 0. */
  shapeOf(values: readonly number[], index: number): Shape;
}

const ELEMENT_OR_NONE: Word = { ...ELEMENT, read: (word) => (/^none$/i.test(word) ? NOTHING : ELEMENT.read(word)) };
const BOX = [NUMBER, NUMBER, NUMBER, NUMBER];
const SCATTER_HEAD = [...BOX, ...Array(MAX_DIFFICULTY).fill(SEED), ELEMENT_OR_NONE];
const MAX_SHARES = 4;
const EVERY_DIFFICULTY = Array.from({ length: MAX_DIFFICULTY }, (_, index) => index + 1);

const echo = (isBackward: boolean): Kind => ({
  words: [NUMBER, NUMBER, ELEMENT_OR_NONE, ELEMENT_OR_NONE],
  shapeOf: ([dx, dy, sought, element]) => ({ kind: "echo", dx, dy, sought, element, isBackward }),
});

const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries<Kind>({
    point: {
      words: [NUMBER, NUMBER, ELEMENT_OR_NONE],
      shapeOf: ([x, y, element]) => ({ kind: "rectangle", box: boxOf(x, y, x, y), outline: element, inside: element }),
    },
    line: {
      words: [...BOX, ELEMENT_OR_NONE],
      shapeOf: ([x1, y1, x2, y2, element]) => ({ kind: "line", x1, y1, x2, y2, element }),
    },
    rectangle: {
      words: [...BOX, ELEMENT_OR_NONE],
      shapeOf: ([x1, y1, x2, y2, outline]) => ({
        kind: "rectangle",
        box: boxOf(x1, y1, x2, y2),
        outline,
        inside: NOTHING,
      }),
    },
    fillrect: {
      words: [...BOX, ELEMENT_OR_NONE, ELEMENT_OR_NONE],
      needed: BOX.length + 1,
      shapeOf: ([x1, y1, x2, y2, outline, inside = outline]) => ({
        kind: "rectangle",
        box: boxOf(x1, y1, x2, y2),
        outline,
        inside,
      }),
    },
    raster: {
      words: [...BOX, NUMBER, NUMBER, ELEMENT_OR_NONE],
      shapeOf: ([x, y, columns, rows, dx, dy, element]) => {
        const box = boxOf(x, y, x + (columns - 1) * dx, y + (rows - 1) * dy);
        return { kind: "lattice", box, stepX: Math.max(dx, 1), stepY: Math.max(dy, 1), element };
      },
    },
    add: echo(false),
    join: echo(false),
    addbackward: echo(true),
  }),
);

export function readDrawings(lines: readonly Line[], errors: Problem[]): Drawing[] {
  let difficulties: readonly number[] = EVERY_DIFFICULTY;
  return lines.flatMap((line) => {
    const tags = tagsOf(line);
    if (tags.length > 0) {
      difficulties = tags.at(-1) === "/level" ? EVERY_DIFFICULTY : readDifficulties(line, errors);
      return [];
    }
    const shapeAt = readShape(entryOf(line), errors);
    if (!shapeAt) return [];
    return {
      line,
      shapes: EVERY_DIFFICULTY.map((each) => (difficulties.includes(each) ? shapeAt(each - 1) : undefined)),
    };
  });
}

function readDifficulties(line: Line, errors: Problem[]): readonly number[] {
  const words = entryOf(line)
    .value.split("]", 1)[0]
    .split(/[\s,]+/)
    .filter(Boolean);
  const difficulties = [...new Set(words.map(Number))];
  if (difficulties.every((each) => EVERY_DIFFICULTY.includes(each))) return difficulties;
  refuse({ line }, `[Level=…] takes a list of difficulties from 1 to ${MAX_DIFFICULTY}, like [Level=1,3]`, errors);
  return [];
}

function readShape(entry: Entry, errors: Problem[]): ((index: number) => Shape) | undefined {
  const words = wordsOf(entry);
  const isScatter = /^randomfill(c64)?$/.test(entry.key);
  const kind = isScatter ? scatter(entry.key.endsWith("c64"), words.length) : KINDS.get(entry.key);
  if (!kind) return refuse(entry, `Cavemates does not draw the object ${quote(entry.name)}`, errors);
  const { needed = kind.words.length } = kind;
  if (words.length < needed)
    return refuse(entry, `${entry.name} needs ${needed} words, and has ${words.length}`, errors);
  const values = readWords(entry, words, kind.words, errors);
  if (!values) return undefined;
  // Only a scatter differs between difficulties. The rest share one shape, so that it shows when two are alike.
  const shared = kind.shapeOf(values, 0);
  return (index) => (isScatter ? kind.shapeOf(values, index) : shared);
}

/** Pairs of element and limit follow its head. A word left over after them is the element to replace. */
function scatter(usesBytes: boolean, wordCount: number): Kind {
  const shareCount = Math.min(MAX_SHARES, Math.max(0, wordCount - SCATTER_HEAD.length) >> 1);
  const end = SCATTER_HEAD.length + 2 * shareCount;
  return {
    words: [...SCATTER_HEAD, ...Array(shareCount).fill([ELEMENT_OR_NONE, NUMBER]).flat(), ELEMENT_OR_NONE],
    needed: SCATTER_HEAD.length,
    shapeOf: (values, index) => ({
      kind: "scatter",
      box: boxOf(values[0], values[1], values[2], values[3]),
      seed: values[BOX.length + index],
      mix: mixOf(values[SCATTER_HEAD.length - 1], values.slice(SCATTER_HEAD.length, end)),
      onlyOver: values[end] ?? NOTHING,
      usesBytes,
    }),
  };
}
