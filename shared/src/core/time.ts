export const TICKS_PER_SECOND = 30;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the lost time is let go: racing through it would kill diggers unseen. */
export const MAX_CATCH_UP_TICKS = 5;
