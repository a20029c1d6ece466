export const TICKS_PER_SECOND = 30;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the lost time is let go: racing through it would kill diggers unseen. */
export const MAX_CATCH_UP_TICKS = 5;

/** For a clock on screen, where a part of a second counts as a whole one. No limit stays none. */
export function wholeSeconds(ticks: number | undefined): number | undefined {
  return ticks && Math.ceil(ticks / TICKS_PER_SECOND);
}
