// Runs on a thread of its own: takes the text of a replay, which may be anyone's, and plays it to a tick.

import { parentPort } from "node:worker_threads";
import { parseReplay } from "#shared/core/replay-file.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { momentOf } from "#shared/net/moment.ts";
import { yieldToRooms } from "../threads.ts";
import type { Playing, Verdict } from "./referee.ts";

yieldToRooms();

parentPort?.on("message", (playing: Playing) => parentPort?.postMessage(play(playing)));

function play({ file, tick }: Playing): Verdict {
  const parsed = parseReplay(file);
  const opened = "error" in parsed ? parsed : openReplay(parsed.replay);
  if ("error" in opened) return { error: opened.error };
  return { moment: momentOf(opened.game, opened.level, opened.replay, tick) };
}
