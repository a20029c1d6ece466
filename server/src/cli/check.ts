import { atDifficulty, type Level } from "#shared/core/level.ts";
import { escapeUnprintable } from "#shared/core/plain-text.ts";
import { describe, describeProblems, type FileLevel, levelAt, nounFor, readLevelFile } from "../levels/level-file.ts";

export interface CheckFlags {
  readonly cave?: number;
  readonly level?: number;
  readonly json?: boolean;
}

/** Prints what is in each file, and says whether every level is fine. */
export function check(files: readonly string[], { cave, level: difficulty = 1, json }: CheckFlags): boolean {
  let allOk = true;
  for (const file of files) {
    const all = readLevelFile(file);
    const chosen = cave === undefined ? all : [levelAt(all, cave)];
    const lines = chosen.map((each) =>
      (json ? toJson : toText)(each, each.level && atDifficulty(each.level, difficulty)),
    );
    const okCount = chosen.filter(({ level }) => level).length;
    if (!json && chosen.length > 1)
      lines.push(`${escapeUnprintable(file)}: ${okCount} of ${chosen.length} ${nounFor(chosen)}s can be played`);
    console.log(lines.join("\n"));
    allOk &&= okCount === chosen.length;
  }
  return allOk;
}

function toJson(
  { path: file, index, name, game, errors, warnings, demos }: FileLevel,
  level: Level | undefined,
): string {
  const { width = null, height = null, quota = null, time = null } = level ?? {};
  const ok = level !== undefined;
  const numbers = { width, height, quota, time, recordings: demos?.length ?? 0 };
  return JSON.stringify({ file, index, name, game: game ?? null, ok, ...numbers, errors, warnings });
}

function toText(fileLevel: FileLevel, level: Level | undefined): string {
  const lines = describeProblems(fileLevel);
  if (level) {
    const { game, name, width, height, quota, time } = level;
    const facts = `${width}×${height} ${game}, ${quota === 0 ? "no quota" : `quota ${quota}`}, ${time === undefined ? "no time limit" : `${time} s`}`;
    lines.push(describe(fileLevel, { message: `ok: ${fileLevel.isAlone ? `"${name}", ` : ""}${facts}` }));
  }
  return lines.join("\n");
}
