import type { Replay } from "#shared/core/replay.ts";
import { formatReplay } from "#shared/core/replay-file.ts";
import { saveFile } from "../parts/save-file.ts";

/** From what the page has, so it works for a recording too, and after the server has deleted the run. */
export function download(replay: Replay, id: string | undefined): void {
  saveFile(formatReplay(replay), replay.level.name, `${id ? `-${id}` : ""}.replay`);
}
