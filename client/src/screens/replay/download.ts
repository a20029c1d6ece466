import type { Replay } from "#shared/core/replay.ts";
import { formatReplay } from "#shared/core/replay-file.ts";

const MAX_STEM_LENGTH = 60;
/** Long enough for a browser to have asked where to save it. */
const KEEP_MS = 60_000;

/** From what the page has, so it works for a recording too, and after the server has deleted the run. */
export function download(replay: Replay, id: string | undefined): void {
  const href = URL.createObjectURL(new Blob([formatReplay(replay)], { type: "application/octet-stream" }));
  const words = replay.level.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [replay.game];
  const stem = words.join("-").slice(0, MAX_STEM_LENGTH);
  Object.assign(document.createElement("a"), { href, download: `${stem}${id ? `-${id}` : ""}.replay` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
