// `npm run golden -- [--again]`: records the scenes that have no golden replay, or with `--again` all of them.
// A replay that is there is kept. Only its hashes of the whole state are renewed, and only if it plays as it did.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { atDifficulty } from "#shared/core/level.ts";
import { formatReplay } from "#shared/core/replay-file.ts";
import { gameOf, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { randomFrom } from "../../client/src/views/scatter.ts";
import { CHECKPOINTS, checkpointsOf, GOLDEN } from "./checkpoints.ts";
import { SCENES } from "./golden-scenes.ts";
import { openFile } from "./opening.ts";
import { Troupe } from "./troupe.ts";

function perform(name, scene) {
  const { text, cave = 0, difficulty = 1, seats, seed, friendlyStun = false, script = {}, ticks = 2000 } = scene;
  const { level, errors } = parseLevels(text, name)[cave];
  if (!level) throw new Error(`${name}: ${errors[0].message}`);
  const match = new Match(gameOf(level), atDifficulty(level, difficulty), seats, seed, { friendlyStun });
  const troupe = new Troupe(match, scene.blunders ?? 0, randomFrom(1));
  while (!match.isOver && match.state.tick < ticks) {
    script[match.state.tick]?.(match);
    troupe.playTick();
  }
  return match.toReplay();
}

const checkpoints = existsSync(CHECKPOINTS) ? JSON.parse(readFileSync(CHECKPOINTS, "utf8")) : {};
for (const [name, scene] of Object.entries(SCENES)) {
  const path = `${GOLDEN}/${name}.replay`;
  const isNew = process.argv.includes("--again") || !existsSync(path);
  if (isNew) writeFileSync(path, formatReplay(perform(name, scene)));
  const found = checkpointsOf(openFile(path));
  if (isNew || found.play === checkpoints[name]?.play) {
    checkpoints[name] = found;
    console.log(`${path}: ${isNew ? "recorded" : "kept"}`);
  } else {
    console.error(`${path}: it no longer plays as it did; see docs/replays.md#changing-the-rules`);
    process.exitCode = 1;
  }
}
writeFileSync(CHECKPOINTS, `${JSON.stringify(checkpoints, null, 2)}\n`);
