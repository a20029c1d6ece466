import { writeFileSync } from "node:fs";
import { atDifficulty } from "#shared/core/level.ts";
import { writeText } from "#shared/games/cave/formats/write-text.ts";
import { isCave } from "#shared/games/cave/level.ts";
import { describe, type FileLevel, levelAt, playable, readLevelFile } from "../levels/level-file.ts";
import { messageOf, UserError, withFile } from "../user-error.ts";

export interface ConvertFlags {
  readonly cave?: number;
  readonly level?: number;
  readonly seed?: number;
  readonly out?: string;
}

/** The cave goes to standard output or a file, and what it loses to standard error. */
export function convert(file: string, flags: ConvertFlags): void {
  const all = readLevelFile(file);
  const chosen = levelAt(all, flags.cave ?? 0);
  const level = atDifficulty(playable(chosen), flags.level ?? 1);
  if (!isCave(level))
    throw new UserError(describe(chosen, { message: `only a cave can be converted, and this is a ${level.game}` }));
  const conversion = writeText(level, flags.seed ?? level.seed);
  if (conversion.obstacle) {
    throw new UserError(describe(chosen, { message: `our text format cannot hold it: ${conversion.obstacle}` }));
  }

  if (flags.out === undefined) process.stdout.write(conversion.text);
  else writeNewFile(flags.out, conversion.text);
  const losses = [...conversion.losses, ...leftInFile(chosen, flags.cave === undefined ? all.length - 1 : 0)];
  if (losses.length === 0) return;
  console.error([describe(chosen, { message: "the text loses" }), ...losses.map((loss) => `  - ${loss}`)].join("\n"));
}

function leftInFile({ level, demos = [] }: FileLevel, otherCaves: number): string[] {
  return [
    ...(level?.harder.length ? ["its other difficulties: choose one with --level"] : []),
    ...(demos.length > 0 ? [`its recorded games (${demos.length})`] : []),
    ...(otherCaves > 0 ? [`the file's other caves (${otherCaves}): choose one with --cave`] : []),
  ];
}

function writeNewFile(path: string, text: string): void {
  try {
    withFile(() => writeFileSync(path, text, { flag: "wx" }));
  } catch (error) {
    throw new UserError(`cannot write the cave to ${path}: ${messageOf(error)}`);
  }
}
