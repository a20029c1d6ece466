import { readFileSync } from "node:fs";
import { Replayer } from "#shared/core/replay.ts";
import { parseReplay } from "#shared/core/replay-file.ts";
import { hashState } from "#shared/core/state.ts";
import { openReplay } from "#shared/games/open-replay.ts";

/** A team's win in each game. */
export const SHIPPED = ["cave/02-heads-up", "maze/01-courtyard", "well/02-sprint"].map((id) => `levels/${id}.4.replay`);

export function openFile(path, changes = {}) {
  return openReplay({ ...parseReplay(readFileSync(path, "utf8")).replay, ...changes });
}

/** What `look` sees at every tick, from playing straight through. */
export function atEveryTick({ game, level, replay }, look = hashState) {
  const replayer = new Replayer(game, level, replay);
  const seen = [look(replayer.state)];
  while (!replayer.isAtEnd) {
    replayer.advance();
    seen.push(look(replayer.state));
  }
  return seen;
}
