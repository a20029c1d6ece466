import { atDifficulty } from "#shared/core/level.ts";
import { isCave } from "#shared/games/cave/level.ts";
import { solve as search } from "#shared/games/cave/solver/solve.ts";
import { levelAt, playable, readLevelFile } from "../levels/level-file.ts";
import { UserError } from "../user-error.ts";

export interface SolveFlags {
  readonly players?: number;
  readonly seconds: number;
  readonly seed?: number;
  readonly cave?: number;
  /** The difficulty. */
  readonly level?: number;
  readonly record?: string;
  readonly json?: boolean;
}

export function solve(file: string, flags: SolveFlags): void {
  const level = atDifficulty(playable(levelAt(readLevelFile(file), flags.cave ?? 0)), flags.level ?? 1);
  if (!isCave(level)) throw new UserError("only a cave can be solved");
  const { players = level.players.min, seed } = flags;
  const untilMs = performance.now() + 1000 * flags.seconds;
  const solution = search(level, { players, seed, onProgress: () => performance.now() > untilMs });
  console.log(flags.json ? JSON.stringify(solution) : solution.moves.join("\n") || "not found");
}
