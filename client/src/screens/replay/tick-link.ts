// A tick, as a link says it.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { replayAddress } from "../../address.ts";

export function momentAddress(id: string, tick: number): string {
  return `${replayAddress(id)}?t=${Number((tick / TICKS_PER_SECOND).toFixed(2))}`;
}

/** Nothing if the query names no moment. */
export function tickIn(search: string): number | undefined {
  const seconds = Number.parseFloat(new URLSearchParams(search).get("t") ?? "");
  return seconds >= 0 ? Math.round(seconds * TICKS_PER_SECOND) : undefined;
}
