import { lastIndexUpTo } from "./binary-search.ts";
import type { Place } from "./level.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r{0,2}\n|\r/g;

/** The lines that are not empty, whatever ends them. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  // Word processors and web pages put no-break spaces where blanks were typed.
  withoutByteOrderMark(text)
    .replaceAll("\u00a0", " ")
    .split(LINE_END)
    .forEach((line, index) => {
      if (line !== "") lines.push({ number: index + 1, text: line });
    });
  return lines;
}

export function hasMoreLines(text: string, limit: number): boolean {
  return text.split(LINE_END, limit + 1).length > limit;
}

export function blanksBefore(text: string): number {
  return text.length - text.trimStart().length;
}

export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\ufeff/, "");
}

/** Gives a way from an offset in the text to its line and column. */
export function placesIn(text: string): (offset: number) => Place {
  const starts = [0];
  for (const end of text.matchAll(LINE_END)) starts.push(end.index + end[0].length);
  return (offset) => {
    const index = lastIndexUpTo(starts, offset);
    return { line: index + 1, column: offset - starts[index] + 1 };
  };
}
