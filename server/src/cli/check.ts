import type { Parsed } from "#shared/core/level.ts";
import { escapeUnprintable } from "#shared/core/plain-text.ts";
import { describeProblems, readLevelFile } from "../levels/level-file.ts";

/** Prints what is in each file, and says whether every level is fine. */
export function check(files: readonly string[], json: boolean): boolean {
  let allOk = true;
  for (const file of files) {
    readLevelFile(file).forEach((parsed, index) => {
      console.log(json ? toJson(file, index, parsed) : toText(file, parsed));
      allOk &&= parsed.level !== undefined;
    });
  }
  return allOk;
}

function toJson(file: string, index: number, { name, game, level, errors, warnings }: Parsed): string {
  const { width = null, height = null, quota = null, time = null } = level ?? {};
  const ok = level !== undefined;
  return JSON.stringify({ file, index, name, game: game ?? null, ok, width, height, quota, time, errors, warnings });
}

function toText(file: string, parsed: Parsed): string {
  const lines = describeProblems(file, parsed);
  if (parsed.level) {
    const { name, width, height, quota, time } = parsed.level;
    lines.push(`${escapeUnprintable(file)}: ok: "${name}", ${width}×${height}, quota ${quota}, ${time} s`);
  }
  return lines.join("\n");
}
