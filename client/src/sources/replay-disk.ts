// A file that someone has dropped or chosen. Its content says what it is, and never its name.

import { MAX_LEVEL_BYTES } from "#shared/core/level.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "#shared/core/replay-file.ts";
import { decodeText } from "#shared/core/text-encoding.ts";
import { looksLikeBdcff } from "#shared/games/cave/formats/bdcff/bdcff.ts";
import { parseLevels } from "#shared/games/games.ts";
import { type OpenedReplay, openReplay } from "#shared/games/open-replay.ts";
import type { ReplayFailure } from "./replay-fetch.ts";
import { type CaveRecording, recordingsIn, unplayable } from "./replay-recordings.ts";

export type FileContents = OpenedReplay | { readonly recordings: readonly CaveRecording[] } | ReplayFailure;

export async function readReplayFile(file: File): Promise<FileContents> {
  if (file.size > MAX_REPLAY_BYTES) return { kind: "tooBig" };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { kind: "unreadable" };
  const text = decodeText(new Uint8Array(bytes));
  if (text === undefined) return { kind: "notReplay" };
  if (looksLikeBdcff(text)) return file.size > MAX_LEVEL_BYTES ? { kind: "tooBig" } : readCaves(text, file.name);
  const parsed = parseReplay(text);
  return "error" in parsed ? parsed : openReplay(parsed.replay);
}

function readCaves(text: string, fileName: string): FileContents {
  const caves = parseLevels(text, fileName);
  const recordings = recordingsIn(caves);
  if (recordings.length > 0) return { recordings };
  return caves.some(({ level }) => level) ? { kind: "noRecordings" } : unplayable(caves[0].errors[0]);
}
