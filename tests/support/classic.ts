// The reference caves and results, which lie beside the checkout and are not part of the project.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readLevelFile } from "../../server/src/levels/level-file.ts";

const FOLDER = resolve(process.env.CLASSIC_DIR ?? "../shared/classic");

export const hasClassic = existsSync(FOLDER);
export const NO_CLASSIC = "the reference caves are not in ../shared/classic; set CLASSIC_DIR if they are elsewhere";

export const cavePath = (file) => resolve(FOLDER, "caves", file);

/** The lines of starts, runs or refused. */
export function casesIn(name) {
  const text = hasClassic ? readFileSync(resolve(FOLDER, `${name}.jsonl`), "utf8") : "";
  return text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

const sets = new Map();

export function cavesIn(file) {
  if (!sets.has(file)) sets.set(file, readLevelFile(cavePath(file)));
  return sets.get(file);
}
