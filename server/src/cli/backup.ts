import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { readBackup, writeBackup } from "../store/backup.ts";
import { describeLocation, type LocationFlags, locationOf } from "../store/location.ts";
import type { Contents } from "../store/sql/copying.ts";
import { messageOf, UserError, withFile } from "../user-error.ts";

const INTERRUPTED = 130;

/** The file gets its name only when it is whole. */
export async function backup(out: string, flags: LocationFlags): Promise<void> {
  const location = locationOf(flags);
  const refuseToReplace = (): void => {
    if (existsSync(out)) throw new UserError(`${out}: it is there already; remove it first, or choose another name`);
  };
  refuseToReplace();
  const draft = onFile(out, () => draftIn(dirname(resolve(out))));
  const contents = await writeBackup(location, draft);
  refuseToReplace();
  onFile(out, () => {
    const descriptor = openSync(draft, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(draft, out);
  });
  console.log(`Backed up ${inWords(contents)} from ${describeLocation(location)} to ${out}.`);
}

/** It works on a copy, since a backup from an older release has to be migrated. */
export async function restore(file: string, flags: LocationFlags): Promise<void> {
  const location = locationOf(flags);
  const draft = onFile(tmpdir(), () => draftIn(tmpdir()));
  onFile(file, () => {
    copyFileSync(file, draft);
    chmodSync(draft, 0o600);
    // The database of a server that was killed has its latest runs here.
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${draft}-wal`);
  });
  const contents = await readBackup(draft, file, location);
  console.log(`Restored ${inWords(contents)} from ${file} into ${describeLocation(location)}.`);
}

/** A name in a folder of its own, which goes when the command ends. */
function draftIn(parent: string): string {
  const folder = mkdtempSync(join(parent, ".cavemates-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(INTERRUPTED));
  return join(folder, "draft.db");
}

function onFile<T>(path: string, operation: () => T): T {
  try {
    return withFile(operation);
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`);
  }
}

function inWords({ runs, caves }: Contents): string {
  const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;
  return counted(runs, "run") + (caves > 0 ? ` and ${counted(caves, "published cave")}` : "");
}
