import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import type { Catalogue, Level } from "#shared/core/level.ts";
import { escapeUnprintable, quote } from "#shared/core/plain-text.ts";
import { messageOf, UserError, withFile } from "../user-error.ts";
import { describeProblems, type FileLevel, nounFor, readLevelFile } from "./level-file.ts";

export const MAX_FOLDER_ENTRIES = 10_000;

const MAX_CAVES_REPORTED = 3;

interface LevelPath {
  readonly id: string;
  readonly path: string;
}

/** What is kept beside levels: hidden files, replays and notes. */
const NOT_A_LEVEL = /^\.|\.replay$|^readme(\.\w+)?$/i;

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A bad file is reported and left out. A later folder's level replaces an earlier one with its id. */
export function loadCatalogue(folders: readonly string[], report: (line: string) => void): Catalogue {
  return new Map(folders.flatMap((folder) => [...loadFolder(folder, report)]));
}

/** The id of a file with several levels stands for the first of them that loaded. */
export function findLevelId(catalogue: Catalogue, id: string): string | undefined {
  if (catalogue.has(id)) return id;
  return [...catalogue.keys()].find((each) => each.startsWith(`${id}/`) && /^\d+$/.test(each.slice(id.length + 1)));
}

function loadFolder(folder: string, report: (line: string) => void): Catalogue {
  const levels = new Map<string, Level>();
  for (const { id: fileId, path } of findFiles(folder, report)) {
    const inFile = readLevelFile(path);
    for (const line of linesToReport(inFile)) report(line);
    for (const each of inFile) {
      if (!each.level) continue;
      const id = inFile.length > 1 ? `${fileId}/${each.index}` : fileId;
      if (levels.has(id)) report(`${escapeUnprintable(path)}: another file has the id ${quote(id)}; rename one`);
      else levels.set(id, each.level);
    }
  }
  return levels;
}

/** A folder of sets has hundreds of refused caves, which must not bury the server's address. */
function linesToReport(inFile: readonly FileLevel[]): string[] {
  if (inFile[0].isAlone) return describeProblems(inFile[0]);
  const refused = inFile.filter(({ level }) => !level);
  const troubled = [...refused, ...inFile.filter(({ level, warnings }) => level && warnings.length > 0)];
  const lines = troubled.slice(0, MAX_CAVES_REPORTED).map((each) => describeProblems(each)[0]);
  if (troubled.length === lines.length) return lines;
  const counts = `${refused.length} of ${inFile.length} ${nounFor(inFile)}s are refused`;
  return [...lines, `${escapeUnprintable(inFile[0].path)}: ${counts}; "cavemates check" lists every problem`];
}

function findFiles(root: string, report: (line: string) => void): LevelPath[] {
  const files: LevelPath[] = [];
  // Links are followed, so remember where we have been.
  const visited = new Set<string>();
  let entryCount = 0;

  const visit = (folder: string, idPrefix: string): void => {
    const realPath = realpathSync(folder);
    if (visited.has(realPath)) return;
    visited.add(realPath);
    for (const name of readdirSync(folder).sort(inNaturalOrder)) {
      if (NOT_A_LEVEL.test(name)) continue;
      if (++entryCount > MAX_FOLDER_ENTRIES) return;
      const path = join(folder, name);
      try {
        const stats = withFile(() => statSync(path));
        if (stats.isDirectory()) withFile(() => visit(path, `${idPrefix}${name}/`));
        else if (stats.isFile()) files.push({ id: idPrefix + parse(name).name, path });
      } catch (error) {
        report(`${escapeUnprintable(path)}: ${messageOf(error)}`);
      }
    }
  };

  try {
    withFile(() => visit(root, ""));
    if (entryCount > MAX_FOLDER_ENTRIES) throw new UserError(`too many files: the limit is ${MAX_FOLDER_ENTRIES}`);
  } catch (error) {
    throw new UserError(`cannot load levels from ${root}: ${messageOf(error)}`);
  }
  return files;
}
