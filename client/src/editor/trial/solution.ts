// The search for a win, in a worker: by the solver in a cave, and by computer teammates in a maze.

import type { Level } from "#shared/core/level.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { type CaveLevel, isCave } from "#shared/games/cave/level.ts";
import { solve } from "#shared/games/cave/solver/solve.ts";
import { gameOf } from "#shared/games/games.ts";
import { MazeTeammate } from "#shared/games/maze/teammate/teammate.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { type Draft, readDraft } from "../draft/draft.ts";
import { SEARCH_SECONDS, type SearchReport, type SearchResult } from "./search-terms.ts";

const REPORT_EVERY_MS = 100;
const MAX_MAZE_TICKS = 20 * 60 * TICKS_PER_SECOND;
/** Teammates have no luck of their own, so a try differs only in when they set off. */
const MAZE_TRIES = 60;

type IsTimeUp = (progress: Omit<SearchReport, "seconds">) => boolean;

export function findSolution(draft: Draft, players: number, report?: (news: SearchReport) => void): SearchResult {
  const { level } = readDraft(draft);
  const beganMs = performance.now();
  let reportedMs = -Infinity;
  const isTimeUp: IsTimeUp = ({ diamonds, quota }) => {
    const spentMs = performance.now() - beganMs;
    if (spentMs - reportedMs >= REPORT_EVERY_MS) {
      reportedMs = spentMs;
      report?.({ diamonds, quota, seconds: spentMs / 1000 });
    }
    return spentMs >= 1000 * SEARCH_SECONDS;
  };
  if (!level) return { failure: "notFound" };
  const seats = [...Array(players).keys()];
  return isCave(level) ? solveCave(level, seats, isTimeUp) : solveMaze(level, seats, isTimeUp);
}

function solveCave(level: CaveLevel, seats: number[], isTimeUp: IsTimeUp): SearchResult {
  const { solved, moves, proof } = solve(level, { players: seats.length, onProgress: isTimeUp });
  if (!solved) return { failure: proof ?? "notFound" };
  const match = new Match(gameOf(level), level, seats);
  playMoves(match, moves, Math.max(...moves.map(({ length }) => length)));
  return { win: match.toReplay() };
}

function solveMaze(level: Level, seats: number[], isTimeUp: IsTimeUp): SearchResult {
  const game = gameOf(level);
  let diamonds = 0;
  for (let attempt = 0; attempt < MAZE_TRIES; attempt++) {
    const match = new Match(game, level, seats);
    const team = seats.map((seat) => new MazeTeammate(seat));
    const { state } = match;
    while (!match.isOver && state.tick < MAX_MAZE_TICKS) {
      for (const teammate of state.tick < 2 * attempt ? [] : team) {
        const turn = teammate.play(state, seats);
        if (turn) match.receive(teammate.seat, { ...turn.buttons, tick: state.tick + 1 });
      }
      match.tick();
      if (state.tick % TICKS_PER_SECOND > 0) continue;
      diamonds = Math.max(diamonds, game.summarise(state).diamonds);
      if (isTimeUp({ diamonds, quota: level.quota })) return { failure: "notFound" };
    }
    if (game.outcome(state) === "won") return { win: match.toReplay() };
  }
  return { failure: "notFound" };
}
