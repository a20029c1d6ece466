// The caves' part of `npm run replays`: tries a cave by its route, shows where a try went wrong, and records the
// replays that are missing or out of date.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { playReplay, resultOf } from "#shared/core/replay.ts";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { solve } from "#shared/games/cave/solver/solve.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { attempt, routeOf, TRIES } from "./attempt.ts";
import { replaysOf } from "./replays.ts";

const SOLVER_STATES = 100_000;

export function recordCave(id, level) {
  const route = routeOf(id);
  if (process.argv.includes("--trace")) {
    attempt(level, route, level.players.min, TRIES[0], (match, seat, word) =>
      show(match, `digger ${seat + 1}: ${word}`),
    );
  }
  const tries = TRIES.map((seed) => attempt(level, route, level.players.min, seed));
  const seconds = tries.filter(({ isWon }) => isWon).map((won) => Math.ceil(won.seconds));
  console.log(`${id}: won ${seconds.length} of ${tries.length}, in ${seconds.join(" ")} s; par ${level.par}`);
  const lost = tries.find(({ isWon }) => !isWon);
  if (lost) show(lost.match, `lost at ${lost.words.join(" | ")}`);
  if (seconds.length === 0) process.exitCode = 1;
  else for (const { path, players } of replaysOf(id, level)) record(path, level, route, players);
}

function record(path, level, route, players) {
  const old = existsSync(path) && parseReplay(readFileSync(path, "utf8")).replay;
  if (old && old.level.text === level.text && holds(old, level)) return;
  const match = (players > route.length && solved(level, players)) || followed(level, route, players);
  if (match) writeFileSync(path, formatReplay(match.toReplay()));
  else process.exitCode = 1;
  console.log(`${path}: ${match ? "recorded" : "NO WIN"}`);
}

function holds(replay, level) {
  return isDeepStrictEqual(resultOf(cave, playReplay(cave, level, replay)), replay.result);
}

/** The solver gives every digger something to do, which a route for fewer does not. */
function solved(level, players) {
  const { solved: isSolved, moves } = solve(level, { players, maxStates: SOLVER_STATES });
  if (!isSolved) return undefined;
  const match = new Match(cave, level, [...moves.keys()]);
  playMoves(match, moves, moves[0].length);
  return match;
}

function followed(level, route, players) {
  return TRIES.map((seed) => attempt(level, route, players, seed)).find(({ isWon }) => isWon)?.match;
}

function show({ state }, title) {
  const { grid, diamonds, quota } = cave.summarise(state);
  console.log(`${title}; step ${cave.steps(state)}, ${diamonds} of ${quota} diamonds`);
  console.log(`   ${[...grid[0]].map((_, x) => x % 10).join("")}`);
  for (const [y, row] of grid.entries()) console.log(`${String(y).padStart(2)} ${row}`);
}
