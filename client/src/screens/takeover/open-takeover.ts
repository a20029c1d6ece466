import type { Replay } from "#shared/core/replay.ts";
import { formatReplay } from "#shared/core/replay-file.ts";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import type { LateText } from "#shared/text/late.ts";
import { api, Refused } from "../../api.ts";

export type TakeoverProblem = keyof LateText["takeover"]["problems"] | ServerRefusal;

/** For an upload on a slow line, and a wait behind others. */
const PATIENCE_MS = 60_000;
const PROBLEMS: Readonly<Record<number, TakeoverProblem>> = { 404: "gone", 409: "settled", 413: "tooBig" };

/** Asks for a room at a tick of a replay, which is either the id of a stored one or is uploaded. */
export async function openTakeover(
  replay: string | Replay,
  tick: number,
  request: AbortController,
): Promise<{ code: string } | { problem: TakeoverProblem }> {
  const isStored = typeof replay === "string";
  const query = new URLSearchParams({ tick: String(tick), ...(isStored && { replay }) });
  const body = isStored ? {} : JSON.parse(formatReplay(replay));
  try {
    return await api<{ code: string }>(`takeovers?${query}`, body, { request, timeoutMs: PATIENCE_MS });
  } catch (error) {
    if (!(error instanceof Refused)) return { problem: "noServer" };
    return { problem: error.reason ?? PROBLEMS[error.status] ?? (error.status < 500 ? "unplayable" : "busy") };
  }
}
