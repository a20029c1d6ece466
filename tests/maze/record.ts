// The maze's part of `npm run replays`: tries the shipped mazes with a person's reactions, and records their replays.

import { writeFileSync } from "node:fs";
import { formatReplay } from "#shared/core/replay-file.ts";
import { replaysOf } from "../campaign/replays.ts";
import { byPeople, byTeammates } from "./attempt.ts";

const TRIES = 40;

export function recordMaze(id, level) {
  for (const { path, players } of replaysOf(id, level)) {
    const tries = Array.from({ length: TRIES }, (_, seed) => byPeople(level, players, seed + 1));
    console.log(`${id}, for ${players}: ${report(tries)}; par ${level.par}`);
    const { match, isWon, seconds, livesSpent } = byTeammates(level, players);
    if (isWon) writeFileSync(path, formatReplay(match.toReplay()));
    else process.exitCode = 1;
    console.log(`${path}: ${isWon ? `recorded, ${Math.ceil(seconds)} s, ${livesSpent} lives spent` : "NO WIN"}`);
  }
}

function report(tries) {
  const wins = tries.filter(({ isWon }) => isWon);
  const seconds = wins.map((win) => Math.ceil(win.seconds)).sort((a, b) => a - b);
  const flawless = wins.filter(({ livesSpent }) => livesSpent === 0).length;
  const times = `${seconds[0]} to ${seconds.at(-1)} s, median ${seconds[seconds.length >> 1]}`;
  return `won ${wins.length} of ${tries.length}, ${flawless} with no life spent, in ${times}`;
}
