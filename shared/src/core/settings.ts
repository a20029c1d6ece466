// The `key=value` pairs of a level, read as typed values.

import type { Place, Problems, Range } from "./level.ts";
import type { Line } from "./level-text.ts";
import { quote, toOneLine } from "./plain-text.ts";

/** A value is quoted, or else runs to the next key or to a comment. */
const PAIR =
  /(?<![\w-])([a-z_][\w-]*)\s*=\s*(?:["“]([^"“”]*)["”]|'([^']*)'|(.*?)(?=[\s,;][a-z_][\w-]*\s*=|\s(?:#\s|\/\/)|$))/gi;

interface Setting {
  readonly value: string;
  readonly place: Place;
}

/** Each reader gives undefined for a setting that is missing or wrong, and reports a wrong one. */
export class Settings {
  private readonly given = new Map<string, Setting>();
  private readonly known = new Set<string>();

  constructor(
    lines: readonly Line[],
    private readonly problems: Problems,
  ) {
    for (const { text, number } of lines) {
      for (const match of text.matchAll(PAIR)) {
        const [, key, doubleQuoted, singleQuoted, bare] = match;
        const place = { line: number, column: match.index + 1 };
        if (/^["“]/.test(bare ?? "")) {
          problems.errors.push({ message: `the value of ${quote(key)} has no closing quote`, ...place });
        } else {
          this.add(key.toLowerCase(), {
            value: (doubleQuoted ?? singleQuoted ?? bare.trim().replace(/[,;]$/, "")).trim(),
            place,
          });
        }
      }
    }
  }

  placeOf(key: string): Place | undefined {
    return this.given.get(key)?.place;
  }

  text(key: string, maxLength: number): string | undefined {
    return this.read(key, `at most ${maxLength} characters long`, (value) =>
      [...value].length <= maxLength ? toOneLine(value) : undefined,
    );
  }

  word(key: string, allowed: readonly string[]): string | undefined {
    return this.read(key, allowed.join(" or "), (value) => allowed.find((word) => word === value.toLowerCase()));
  }

  integer(key: string, min: number, max: number): number | undefined {
    return this.read(key, `a whole number from ${min} to ${max}`, (value) => {
      const number = /^[+-]?\d+$/.test(value) ? Number.parseInt(value, 10) : Number.NaN;
      return number >= min && number <= max ? number : undefined;
    });
  }

  range(key: string, limits: Range): Range | undefined {
    return this.read(key, `a number or a range within ${limits.min}-${limits.max}`, (value) => {
      const [, low, high = low] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(value) ?? [];
      const range = { min: Number(low), max: Number(high) };
      return limits.min <= range.min && range.min <= range.max && range.max <= limits.max ? range : undefined;
    });
  }

  /** Call last: warns of every setting that no reader asked for, and of one mistaken for a comment. */
  warnOfIgnored(proseLines: readonly Line[]): void {
    for (const { text, number } of proseLines) {
      const key = /^[\s#]*(\w+)\s*:/.exec(text)?.[1].toLowerCase();
      if (!key || !this.known.has(key)) continue;
      this.problems.warnings.push({
        message: `this line is read as a comment; to set it, write ${key}=…`,
        line: number,
        column: 1,
      });
    }
    for (const [key, { place }] of this.given) {
      if (this.known.has(key)) continue;
      const message = `unknown setting ${quote(key)} is ignored; the settings are ${[...this.known].join(", ")}`;
      this.problems.warnings.push({ message, ...place });
    }
  }

  private add(key: string, setting: Setting): void {
    const earlier = this.given.get(key);
    if (!earlier) this.given.set(key, setting);
    else if (earlier.value !== setting.value) {
      const message = `${quote(key)} is already set to ${quote(earlier.value)} on line ${earlier.place.line}; keep one`;
      this.problems.errors.push({ message, ...setting.place });
    }
  }

  private read<T>(key: string, expected: string, convert: (value: string) => T | undefined): T | undefined {
    this.known.add(key);
    const setting = this.given.get(key);
    if (!setting) return undefined;
    const value = convert(setting.value);
    if (value === undefined) {
      this.problems.errors.push({
        message: `${key} must be ${expected}, not ${quote(setting.value)}`,
        ...setting.place,
      });
    }
    return value;
  }
}
