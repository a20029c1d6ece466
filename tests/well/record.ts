// The wells' part of `npm run replays`: computer teammates play each shipped well.

import { writeFileSync } from "node:fs";
import { formatReplay } from "#shared/core/replay-file.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { replaysOf } from "../campaign/replays.ts";
import { playWithBots } from "./bots.ts";

/** Then they let go, and the pieces pile up, which keeps the replay small. */
const ENDLESS_TICKS = 45 * TICKS_PER_SECOND;

export function recordWell(id, level) {
  for (const { path, players } of replaysOf(id, level)) record(path, level, [...Array(players).keys()]);
}

function record(path, level, seats) {
  const match = new Match(well, level, seats);
  const { isEndless } = level;
  playWithBots(match, seats, () => isEndless && match.state.tick >= ENDLESS_TICKS);
  while (!match.isOver) match.tick();
  const outcome = well.outcome(match.state);
  if (isEndless || outcome === "won") writeFileSync(path, formatReplay(match.toReplay()));
  else process.exitCode = 1;
  console.log(`${path}: ${outcome} in ${Math.ceil(match.state.tick / TICKS_PER_SECOND)} s; par ${level.par ?? "none"}`);
}
