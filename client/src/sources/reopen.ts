import { PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { api, Refused } from "../api.ts";
import { saveSharedRoom, sharedRoom } from "../storage.ts";
import type { LastRoom } from "./last-room.ts";

/** On the window: the page's address now leads to another room. */
export const REOPENED = "reopened";
/** Enough to outlast the few seconds in which a cluster that has just restarted cannot tell that a room is gone. */
const TRIES = 7;
const RETRY_AFTER_MS = 1000;

/** Enters the room that stands in for a lost one and has its code, with everyone at this screen. Fails as `api` does. */
export async function playOn(lost: LastRoom, signal: AbortSignal): Promise<void> {
  await reopen(lost, TRIES);
  if (signal.aborted) return;
  const wasShared = sharedRoom() === lost.code;
  // Leaving the old room lets its second player go.
  window.dispatchEvent(new Event(REOPENED));
  if (wasShared) saveSharedRoom(lost.code);
}

/** A cluster may still be clearing up after its loss, or the server that is stopping may be the one to answer. */
async function reopen(lost: LastRoom, triesLeft: number): Promise<void> {
  try {
    await api("reopen", { ...lost, protocol: PROTOCOL_VERSION });
  } catch (error) {
    const mayPass =
      error instanceof Refused &&
      error.status === Refusal.busy &&
      (error.reason === "closing" || error.retryAfterMs <= RETRY_AFTER_MS);
    if (!mayPass || triesLeft === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    await reopen(lost, triesLeft - 1);
  }
}
