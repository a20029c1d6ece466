import { TICK_MS } from "../core/time.ts";

/** A frame that is later than the quickest by more than this is not waited for. */
export const MAX_DELAY_MS = 150;
/** How many arrivals the delay goes by. */
const WINDOW = 48;

/**
 * Lets a spectator's frames out at the pace that they were played, however unevenly they come. It holds them as long
 * as the slowest of late took, so an even line is not delayed at all.
 */
export class JitterBuffer {
  private readonly held: { readonly dueMs: number; readonly play: (ageMs: number) => void }[] = [];
  /** When each frame came, less the time of its tick. */
  private lagsMs: number[] = [];

  add(tick: number, nowMs: number, play: (ageMs: number) => void): void {
    this.lagsMs = [...this.lagsMs, nowMs - tick * TICK_MS].slice(-WINDOW);
    const lagMs = Math.min(Math.max(...this.lagsMs), Math.min(...this.lagsMs) + MAX_DELAY_MS);
    this.held.push({ dueMs: Math.max(nowMs, tick * TICK_MS + lagMs), play });
    this.release(nowMs);
  }

  /** For what must not overtake the frames. */
  addBehind(play: () => void): void {
    if (this.held.length > 0) this.held.push({ dueMs: -Infinity, play });
    else play();
  }

  release(nowMs: number): void {
    // The allowance is for rounding.
    while (this.held.length > 0 && this.held[0].dueMs <= nowMs + 0.01) {
      const [{ dueMs, play }] = this.held.splice(0, 1);
      play(Math.max(0, nowMs - dueMs));
    }
  }

  /** Plays all that is held, and forgets the pace: the server's time has stopped or started. */
  flush(): void {
    for (const { play } of this.held.splice(0)) play(0);
    this.lagsMs = [];
  }
}
