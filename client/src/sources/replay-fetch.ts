import { type ReplayFault, replayFrom } from "#shared/core/replay-file.ts";
import { type OpenedReplay, openReplay } from "#shared/games/open-replay.ts";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import { api, Refused } from "../api.ts";

/** Why there is no replay to show. The `error` is a technical detail, in English. */
export interface ReplayFailure {
  readonly kind:
    | ReplayFault["kind"]
    | ServerRefusal
    | "missing"
    | "storeDown"
    | "unreachable"
    | "tooBig"
    | "unreadable"
    | "noRecordings"
    | "unplayable";
  readonly error?: string;
}

/** Tell the two apart by `"kind" in answer`. */
export async function fetchReplay(id: string): Promise<OpenedReplay | ReplayFailure> {
  let json: unknown;
  try {
    json = await api<unknown>(`replays/${encodeURIComponent(id)}`);
  } catch (error) {
    if (!(error instanceof Refused)) return { kind: "unreachable" };
    return { kind: error.reason ?? (error.status === 404 || error.status === 400 ? "missing" : "storeDown") };
  }
  const read = replayFrom(json);
  return "error" in read ? read : openReplay(read.replay);
}
