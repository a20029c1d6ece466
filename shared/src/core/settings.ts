// The `key=value` pairs of a level, read as typed values.

import { MAX_PROBLEMS, type Place, type Problems, type Range } from "./level.ts";
import type { Line } from "./lines.ts";
import { quote, toOneLine } from "./plain-text.ts";

const ALIASES: ReadonlyMap<string, string> = new Map([["required", "diamonds"]]);

/** As it stands in the file. */
export interface Setting {
  readonly key: string;
  readonly value: string;
  readonly place: Place;
}

/** Each reader gives undefined for a setting that is missing or wrong, and reports a wrong one. */
export class Settings {
  private readonly given = new Map<string, Setting>();
  private readonly known = new Set<string>();

  constructor(
    settings: readonly Setting[],
    private readonly problems: Problems,
  ) {
    for (const setting of settings) this.add({ ...setting, value: setting.value.trim() });
  }

  placeOf(key: string): Place | undefined {
    return this.given.get(normalised(key))?.place;
  }

  text(key: string, maxLength: number): string | undefined {
    return this.read(key, `at most ${maxLength} characters long`, (value) =>
      [...value].length <= maxLength ? toOneLine(value) : undefined,
    );
  }

  word<Word extends string>(key: string, allowed: readonly Word[]): Word | undefined {
    return this.read(key, allowed.join(" or "), (value) => allowed.find((word) => word === value.toLowerCase()));
  }

  flag(key: string): boolean | undefined {
    return this.read(key, "yes or no", flagOf);
  }

  integer(key: string, min: number, max: number): number | undefined {
    return this.read(key, `a whole number from ${min} to ${max}`, (value) => {
      const number = /^[+-]?\d+(\.0+)?$/.test(value) ? Number.parseInt(value, 10) : Number.NaN;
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
  warnOfIgnored(proseLines: readonly Line[], manual: string): void {
    for (const { text, number } of proseLines) {
      const key = /^[\s#/;]*(\w+)(?:\s*[:=]|\s+\d+\s*$)/.exec(text)?.[1].toLowerCase();
      if (!key || !this.known.has(key)) continue;
      this.problems.warnings.push({
        message: `this line is read as a comment; to set it, write # ${key}=…`,
        line: number,
        column: 1,
      });
    }
    const known = new Set([...this.known].map(normalised));
    for (const [name, { key, place }] of this.given) {
      if (known.has(name) || this.problems.warnings.length > MAX_PROBLEMS) continue;
      const message = `unknown setting ${quote(key)} is ignored; the settings are listed in ${manual}`;
      this.problems.warnings.push({ message, ...place });
    }
  }

  private add(setting: Setting): void {
    const { key } = setting;
    const earlier = this.given.get(normalised(key));
    if (!earlier) this.given.set(normalised(key), setting);
    else if (earlier.value !== setting.value) {
      const message = `${quote(key)} is already set to ${quote(earlier.value)} on line ${earlier.place.line}; keep one`;
      this.problems.errors.push({ message, ...setting.place });
    }
  }

  private read<T>(key: string, expected: string, convert: (value: string) => T | undefined): T | undefined {
    this.known.add(key);
    const setting = this.given.get(normalised(key));
    if (!setting) return undefined;
    const value = convert(setting.value);
    if (value === undefined) {
      this.problems.errors.push({
        message: `${setting.key} must be ${expected}, not ${quote(setting.value)}`,
        ...setting.place,
      });
    }
    return value;
  }
}

export function isSameKey(a: string, b: string): boolean {
  return normalised(a) === normalised(b);
}

/** Forgives any letter case, and `enemySpeed` for `enemy_speed`. */
function normalised(key: string): string {
  const name = key.toLowerCase().replace(/[-_]/g, "");
  return ALIASES.get(name) ?? name;
}

export function flagOf(word: string): boolean | undefined {
  return /^(true|yes|on|1)$/i.test(word) ? true : /^(false|no|off|0)$/i.test(word) ? false : undefined;
}
