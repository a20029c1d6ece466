// A tick, as a link says it.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { replayAddress } from "../../address.ts";

export function momentAddress(id: string, tick: number): string {
  return `${replayAddress(id)}?t=${Number((tick / TICKS_PER_SECOND).toFixed(2))}`;
}

/** Reads `90.5` and `1:30.5` alike. Nothing if the query names no moment. */
export function tickIn(search: string): number | undefined {
  const parts = (new URLSearchParams(search).get("t") ?? "").split(":");
  const seconds = parts.reduce((sum, part) => sum * 60 + Number.parseFloat(part), 0);
  return seconds >= 0 ? Math.round(seconds * TICKS_PER_SECOND) : undefined;
}
