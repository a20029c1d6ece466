import type { Place } from "./level.ts";
import { indentOf, isSettingLine, type MapFormat } from "./level-text.ts";
import { type Line, splitLines } from "./lines.ts";
import { extentOfMap } from "./map-extent.ts";

/** A text cut in three, for an editor. Settings that stand between rows join the head. Lines end in `\n`. */
interface Outline {
  readonly head: string;
  readonly rows: string[];
  readonly foot: string;
  /** Where in the text each row begins. */
  readonly places: Place[];
}

export function outlineOf(text: string, { tiles }: MapFormat): Outline {
  const lines = splitLines(text);
  const rest = lines.filter((line) => line.text.trim() !== "" && !isSettingLine(line));
  const map = rest.slice(...extentOfMap(rest, tiles));
  const [first, last] = [map.at(0)?.number ?? Infinity, map.at(-1)?.number ?? Infinity];
  const join = (part: readonly Line[], from: number): string =>
    part
      .map((line, index) => `${"\n".repeat(line.number - (part[index - 1]?.number ?? from) - 1)}${line.text}\n`)
      .join("");
  const above = lines.filter(({ number }) => number < first);
  const gap = map.length > 0 ? first - (above.at(-1)?.number ?? 0) - 1 : 0;
  const between = lines.filter((line) => line.number > first && line.number < last && isSettingLine(line));
  const indent = indentOf(map);
  return {
    head: join(above, 0) + between.map((line) => `${line.text}\n`).join("") + "\n".repeat(gap),
    rows: map.map((line) => line.text.slice(indent)),
    places: map.map(({ number }) => ({ line: number, column: indent + 1 })),
    foot: join(
      lines.filter(({ number }) => number > last),
      last,
    ),
  };
}
