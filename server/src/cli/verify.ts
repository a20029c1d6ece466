import type { Outcome } from "#shared/core/game.ts";
import { EMPTY_SEAT } from "#shared/core/input.ts";
import { atDifficulty } from "#shared/core/level.ts";
import { escapeUnprintable, quote } from "#shared/core/plain-text.ts";
import { playReplay, type Replay, type Result, resultOf } from "#shared/core/replay.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "#shared/core/replay-file.ts";
import { GAMES } from "#shared/games/games.ts";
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
    const seats = new Set(replay.inputs.filter(([, , input]) => input !== EMPTY_SEAT).map(([, seat]) => seat));
    const error = describeDifference(replay.result, result);
    const { outcome } = result;
    return { file, game: replay.game, level: replay.level.name, players: seats.size, outcome, ok: !error, error };
  } catch (error) {
    return { file, game: null, level: null, players: null, outcome: null, ok: false, error: messageOf(error) };
  }
}

function playAgain(replay: Replay): Result {
  const game = GAMES.get(replay.game);
  if (!game) throw new UserError(`this version has no game called ${quote(replay.game)}`);
  if (replay.rules > game.rulesVersion) {
    throw new UserError(`this replay has rules version ${replay.rules}, from a newer Cavemates; update to play it`);
  }
  const [{ level, errors }] = game.parse(replay.level.text, replay.level.name);
  if (!level) throw new UserError(`the level in this replay is damaged: ${errors[0].message}`);
  return resultOf(game, playReplay(game, atDifficulty(level, replay.level.difficulty), replay));
}

function describeDifference(recorded: Result, played: Result): string | undefined {
  const key = (Object.keys(played) as (keyof Result)[]).find((field) => played[field] !== recorded[field]);
  return key && `played again, its ${key} is ${played[key]}, not the recorded ${recorded[key]}`;
}

function toText({ file, level, players, outcome, error }: Verdict): string {
  const team = players === 1 ? "1 player" : `${players} players`;
  return escapeUnprintable(`${file}: ${error ?? `ok: "${level}", ${team}, ${outcome}`}`);
}
