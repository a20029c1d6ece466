import { atDifficulty } from "#shared/core/level.ts";
import { isCave } from "#shared/games/cave/level.ts";
import { type Progress, type Solution, solve as search } from "#shared/games/cave/solver/solve.ts";
import type { Match } from "#shared/net/match.ts";
import { describe, describeProblems, levelAt, playable, readLevelFile } from "../levels/level-file.ts";
import { UserError } from "../user-error.ts";
import { playRun, record, reportOf } from "./simulate.ts";

const REDRAW_AFTER_MS = 200;
const CLEAR_LINE = "\r\u001b[K";

const PROOFS: Readonly<Record<NonNullable<Solution["proof"]>, string>> = {
  quota: "all the diamonds within reach, with all that the cave could make, would not open the exit",
  exit: "there is no exit that digging or blasting could lead to",
};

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

interface SolveReport extends Progress {
  readonly solved: boolean;
  readonly moves: readonly string[];
  readonly players: number;
  readonly seconds: number;
  /** Of a win. */
  readonly steps?: number;
  readonly score?: number;
  readonly proof?: string;
}

export function solve(file: string, flags: SolveFlags): void {
  const chosen = levelAt(readLevelFile(file), flags.cave ?? 0);
  const level = atDifficulty(playable(chosen), flags.level ?? 1);
  if (!isCave(level))
    throw new UserError(describe(chosen, { message: `only a cave can be solved, and this is a ${level.game}` }));
  for (const warning of describeProblems(chosen)) console.error(warning);

  const { players = level.players.min, seed } = flags;
  const watch = startWatch(flags.seconds);
  const { solved, moves, states, diamonds, quota, proof } = search(level, {
    players,
    seed,
    onProgress: watch.isTimeUp,
  });
  const seconds = watch.stop();
  const match = solved ? playRun(chosen, { moves, seed, level: flags.level }) : undefined;
  const report = {
    solved,
    moves,
    players,
    seconds,
    states,
    diamonds,
    quota,
    proof: proof && PROOFS[proof],
    ...winOf(match),
  };
  console.log(flags.json ? JSON.stringify(report) : toText(report));
  if (match && flags.record !== undefined) record(match, flags.record);
}

/** Keeps the time limit, and on a terminal a line of progress. */
function startWatch(limitSeconds: number): { isTimeUp(progress: Progress): boolean; stop(): number } {
  const { stderr } = process;
  const beganMs = performance.now();
  let drawnMs = 0;
  return {
    isTimeUp(progress) {
      const spentMs = performance.now() - beganMs;
      if (stderr.isTTY && spentMs - drawnMs >= REDRAW_AFTER_MS) {
        drawnMs = spentMs;
        const line = `searching: ${Math.floor(spentMs / 1000)} of ${limitSeconds} s, ${describeProgress(progress)}`;
        // A line that wrapped could not be drawn over.
        stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || Number.POSITIVE_INFINITY) - 1));
      }
      return spentMs >= 1000 * limitSeconds;
    },
    stop() {
      if (drawnMs > 0) stderr.write(CLEAR_LINE);
      return Math.round((performance.now() - beganMs) / 10) / 100;
    },
  };
}

function winOf(match: Match | undefined): Partial<SolveReport> {
  if (!match) return {};
  const { steps, score, diamonds } = reportOf(match);
  return { steps, score, diamonds };
}

function describeProgress({ states, diamonds, quota }: Progress): string {
  return `${states.toLocaleString("en")} states, at best ${diamonds} of ${quota} diamonds`;
}

function toText(report: SolveReport): string {
  const { solved, moves, players, seconds, steps, score, diamonds, quota, proof } = report;
  const team = players === 1 ? "1 player" : `${players} players`;
  if (proof) return `impossible for ${team}: ${proof}`;
  if (!solved) return `not found for ${team} in ${seconds} s: ${describeProgress(report)}`;
  return [
    `won by ${team} after ${steps} steps: ${diamonds} of ${quota} diamonds, score ${score}`,
    ...moves.map((seatMoves, seat) => `player ${seat + 1}: ${seatMoves}`),
  ].join("\n");
}
