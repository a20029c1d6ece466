import { statSync, writeFileSync } from "node:fs";
import type { Game, Outcome, Summary } from "#shared/core/game.ts";
import { atDifficulty } from "#shared/core/level.ts";
import { quote } from "#shared/core/plain-text.ts";
import { TOO_LONG_TO_REPLAY } from "#shared/core/replay.ts";
import { formatReplay, MAX_REPLAY_BYTES, parseReplay } from "#shared/core/replay-file.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { describe, describeProblems, type FileLevel, levelAt, playable, readLevelFile } from "../levels/level-file.ts";
import { readTextFile } from "../text-file.ts";
import { messageOf, UserError, withFile } from "../user-error.ts";

export interface Run {
  readonly moves?: readonly string[];
  readonly steps?: number;
  readonly seed?: number;
  readonly cave?: number;
  /** The difficulty. */
  readonly level?: number;
  /** A game recorded in the cave's file, which supplies the difficulty, the seed and the moves. */
  readonly replay?: number;
}

export interface SimulateFlags extends Run {
  readonly record?: string;
  readonly json?: boolean;
}

interface RunReport extends Summary {
  readonly outcome: Outcome;
  readonly steps: number;
}

export function simulate(file: string, flags: SimulateFlags): void {
  const chosen = levelAt(readLevelFile(file), flags.cave ?? 0);
  const match = playRun(chosen, flags);
  for (const warning of describeProblems(chosen)) console.error(warning);
  const report = reportOf(match);
  console.log(flags.json ? JSON.stringify(report) : toText(report, match.game.goods));
  if (flags.record !== undefined) record(match, flags.record);
}

export function playRun(chosen: FileLevel, run: Run): Match {
  const easiest = playable(chosen);
  const { steps, seed, moves = [""], level: difficulty = 1 } = { ...run, ...recordedRun(chosen, run.replay) };
  const level = atDifficulty(easiest, difficulty);
  const game = gameOf(level);
  checkMoves(game, moves);
  const match = new Match(game, level, [...moves.keys()], seed);
  playMoves(match, moves, steps ?? Math.max(...moves.map((seatMoves) => seatMoves.length)));
  return match;
}

export function reportOf({ game, state, seats }: Match): RunReport {
  const summary = game.summarise(state);
  const players = seats.map((seat) => summary.players[seat]);
  return { outcome: game.outcome(state), steps: game.steps(state), ...summary, players };
}

function recordedRun(chosen: FileLevel, index: number | undefined): Run {
  if (index === undefined) return {};
  const { demos = [] } = chosen;
  const known = demos.length === 0 ? "it holds no recordings" : `the last one is ${demos.length - 1}`;
  const demo = demos.at(index)?.() ?? { message: `there is no recording ${index}; ${known}` };
  if ("message" in demo) throw new UserError(describe(chosen, demo));
  return { level: demo.difficulty, seed: demo.seed, moves: [demo.moves] };
}

function checkMoves(game: Game, moves: readonly string[]): void {
  if (moves.length > game.maxSeats) {
    throw new UserError(`there are moves for ${moves.length} seats, but a ${game.id} has ${game.maxSeats}`);
  }
  moves.forEach((seatMoves, seat) => {
    const characters = [...seatMoves];
    const at = characters.findIndex((character) => !game.moves.has(character));
    if (at < 0) return;
    const known = [...game.moves.keys()].join(" ");
    throw new UserError(`move ${at + 1} of player ${seat + 1} is ${quote(characters[at])}; the moves are ${known}`);
  });
}

export function record(match: Match, path: string): void {
  try {
    if (!match.fitsInReplay) throw new UserError(TOO_LONG_TO_REPLAY);
    withFile(() => {
      if (holdsOtherThanReplay(path)) throw new UserError("a file that is not a replay is there already");
      writeFileSync(path, formatReplay(match.toReplay()));
    });
  } catch (error) {
    throw new UserError(`cannot write the replay to ${path}: ${messageOf(error)}`);
  }
}

function holdsOtherThanReplay(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  return "error" in parseReplay(readTextFile(path, MAX_REPLAY_BYTES));
}

function toText({ grid, outcome, steps, diamonds, quota, score, players }: RunReport, goods: string): string {
  return [
    ...grid,
    `${outcome} after ${steps} ${steps === 1 ? "step" : "steps"}: ${diamonds}${quota > 0 ? ` of ${quota}` : ""} ${goods}, score ${score}`,
    ...players.map(({ x, y, state }, seat) => `player ${seat + 1}: ${state} at ${x},${y}`),
  ].join("\n");
}
