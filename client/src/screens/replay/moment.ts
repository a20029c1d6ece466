// A tick, as people and links say it.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { replayAddress } from "../../address.ts";
import { formatTime } from "../../text.ts";

export function timeOf(tick: number): string {
  return formatTime(Math.floor(tick / TICKS_PER_SECOND));
}

/** Hundredths of a second tell every tick from the next. */
export function exactTimeOf(tick: number): string {
  return timeOf(tick) + ((tick % TICKS_PER_SECOND) / TICKS_PER_SECOND).toFixed(2).slice(1);
}

export function momentAddress(id: string, tick: number): string {
  return `${replayAddress(id)}?t=${Number((tick / TICKS_PER_SECOND).toFixed(2))}`;
}

/** Nothing if the query names no moment. */
export function tickIn(search: string): number | undefined {
  const seconds = Number.parseFloat(new URLSearchParams(search).get("t") ?? "");
  return seconds >= 0 ? Math.round(seconds * TICKS_PER_SECOND) : undefined;
}
