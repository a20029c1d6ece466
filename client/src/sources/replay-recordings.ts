// The games that are recorded inside a `.bd` file. Each is a string of moves, which is played once to make a replay.

import { atDifficulty, type Demo, type Parsed, type Problem } from "#shared/core/level.ts";
import { TOO_LONG_TO_REPLAY } from "#shared/core/replay.ts";
import { gameOf } from "#shared/games/games.ts";
import { type OpenedReplay, openReplay } from "#shared/games/open-replay.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import type { ReplayFailure } from "./replay-fetch.ts";

/** After this much work the page gets a turn. */
const SLICE_MS = 30;

export interface CaveRecording {
  readonly cave: Parsed;
  /** Among those of its cave, from 1. */
  readonly number: number;
  readonly read: () => Demo | Problem;
}

export function recordingsIn(caves: readonly Parsed[]): CaveRecording[] {
  return caves.flatMap((cave) => (cave.demos ?? []).map((read, index) => ({ cave, number: index + 1, read })));
}

export async function openRecording({ cave, read }: CaveRecording): Promise<OpenedReplay | ReplayFailure> {
  if (!cave.level) return unplayable(cave.errors[0]);
  const demo = read();
  if ("message" in demo) return unplayable(demo);
  const level = atDifficulty(cave.level, demo.difficulty);
  const match = new Match(gameOf(level), level, [0], demo.seed);
  let sliceStartMs = performance.now();
  for (let steps = 1; steps <= demo.moves.length && !match.isOver; steps++) {
    playMoves(match, [demo.moves], steps);
    if (!match.fitsInReplay) return unplayable({ message: TOO_LONG_TO_REPLAY });
    if (performance.now() - sliceStartMs < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceStartMs = performance.now();
  }
  return openReplay(match.toReplay());
}

export function unplayable({ line, message }: Problem): ReplayFailure {
  return { kind: "unplayable", error: line === undefined ? message : `line ${line}: ${message}` };
}
