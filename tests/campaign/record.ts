// `npm run replays -- [PART-OF-AN-ID]… [--trace]`: records the replays of shipped levels.

import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { recordMaze } from "../maze/record.ts";
import { recordWell } from "../well/record.ts";
import { recordCave } from "./record-cave.ts";

const RECORDERS = { cave: recordCave, maze: recordMaze, well: recordWell };

const wanted = process.argv.slice(2).filter((word) => word !== "--trace");
for (const [id, level] of loadCatalogue(["levels"], console.log)) {
  if (wanted.length === 0 || wanted.some((part) => id.includes(part))) RECORDERS[level.game](id, level);
}
