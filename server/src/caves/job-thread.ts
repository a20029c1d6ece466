// Runs on a thread of its own: all the work on a cave that may be anyone's, and as large as the limits allow.

import { parentPort } from "node:worker_threads";
import type { Level } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { yieldToRooms } from "../threads.ts";
import type { Job, Jobs } from "./jobs.ts";
import { paintPreview } from "./picture/preview.ts";
import { judgeDraft, judgeSubmission } from "./submission.ts";

const JOBS: Jobs = {
  judge: judgeSubmission,
  admit: judgeDraft,
  read,
  paint(text, name) {
    const level = read(text, name);
    return level && paintPreview(level);
  },
};

yieldToRooms();

parentPort?.on("message", ({ name, args }: Job) => parentPort?.postMessage(Reflect.apply(JOBS[name], JOBS, args)));

function read(text: string, name: string): Level | undefined {
  return parseLevels(text, name)[0].level;
}
