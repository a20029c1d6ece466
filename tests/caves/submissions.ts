// Levels with the replays that win them, as they are sent to be published.

import { formatReplay } from "#shared/core/replay-file.ts";
import { recorded } from "../takeover/moments.ts";

export const AUTHOR = "the secret of an author";
const MAP = "#####\n#PD.X\n#2###\n#####\n";

let made = 0;

/** No two have the same text. */
export const newCave = (settings = "") => `# name="Cave ${++made}" time=600\n${settings && `# ${settings}\n`}${MAP}`;

export const fileOf = (replay) => JSON.parse(formatReplay(replay));

export function submissionOf(level = newCave(), fields = {}, moves = ["rrr"]) {
  return { level, replay: fileOf(recorded(level, moves)), owner: AUTHOR, ...fields };
}
