import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The first of `names` on PATH. If there is none, prints any `advice` on what to install, so that the suite can skip. */
export function findProgram(names, advice) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isExecutable);
  if (!found && advice) process.stderr.write(`SKIPPED: ${advice}\n`);
  return found;
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
