import type { Outcome } from "#shared/core/game.ts";
import { escapeUnprintable } from "#shared/core/plain-text.ts";
import { differenceFrom, playReplay, type Replay, type Result, resultOf, seatsOf } from "#shared/core/replay.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "#shared/core/replay-file.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { readTextFile } from "../text-file.ts";
import { messageOf, UserError } from "../user-error.ts";

interface Verdict {
  readonly file: string;
  readonly game: string | null;
  readonly level: string | null;
  readonly players: number | null;
  /** What playing it again led to. */
  readonly outcome: Outcome | null;
  readonly ok: boolean;
  readonly error?: string;
}

/** Prints a verdict on each replay, and says whether all of them hold. */
export function verify(files: readonly string[], json: boolean): boolean {
  let allOk = true;
  for (const file of files) {
    const verdict = judge(file);
    console.log(json ? JSON.stringify(verdict) : toText(verdict));
    allOk &&= verdict.ok;
  }
  return allOk;
}

function judge(file: string): Verdict {
  try {
    const parsed = parseReplay(readTextFile(file, MAX_REPLAY_BYTES));
    if ("error" in parsed) throw new UserError(parsed.error);
    const { replay } = parsed;
    const result = playAgain(replay);
    const players = seatsOf(replay).length;
    const error = differenceFrom(replay.result, result);
    const { outcome } = result;
    return { file, game: replay.game, level: replay.level.name, players, outcome, ok: !error, error };
  } catch (error) {
    return { file, game: null, level: null, players: null, outcome: null, ok: false, error: messageOf(error) };
  }
}

function playAgain(replay: Replay): Result {
  const opened = openReplay(replay);
  if ("error" in opened) throw new UserError(opened.error);
  return resultOf(opened.game, playReplay(opened.game, opened.level, replay));
}

function toText({ file, level, players, outcome, error }: Verdict): string {
  const team = players === 1 ? "1 player" : `${players} players`;
  return escapeUnprintable(`${file}: ${error ?? `ok: "${level}", ${team}, ${outcome}`}`);
}
