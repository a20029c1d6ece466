// What the flags of several commands have in common.

import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_DATA_DIR } from "../store/location.ts";

export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A flag that is also an environment variable. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`CAVEMATES_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export function dataOption(): Option {
  return setting("--data <dir>", `the folder where runs are kept (default: ${DEFAULT_DATA_DIR})`);
}

/** It has no parser, because Commander would print a value that it refuses, password and all. */
export function databaseUrlOption(): Option {
  return setting("--database-url <url>", "PostgreSQL instead of that folder: postgres://user:password@host/name");
}
