// Replays to take over, and moments of them.

import { readFileSync } from "node:fs";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { Match } from "#shared/net/match.ts";
import { momentOf } from "#shared/net/moment.ts";
import { playMoves } from "#shared/net/moves.ts";

export const levelIn = (text) => parseLevels(text, "Sketch")[0].level;
export const shipped = (name) => parseReplay(readFileSync(`levels/${name}.replay`, "utf8")).replay;

/** By way of its file, and cloned as it is between threads. */
export function momentAt(replay, tick) {
  const { game, level, replay: read } = openReplay(parseReplay(formatReplay(replay)).replay);
  return structuredClone(momentOf(game, level, read, tick));
}

/** One move string a seat. */
export function recorded(text, moves, steps = moves[0].length, houseRules = undefined) {
  const level = levelIn(text);
  const match = new Match(gameOf(level), level, [...moves.keys()], level.seed, houseRules);
  playMoves(match, moves, steps);
  return match.toReplay();
}
