import { leftSeats, savedToken, saveLeftSeats, saveToken } from "../storage.ts";
import { makeToken } from "../token.ts";

/**
 * The secret that gets a player their seat in one room back, after a drop, a reload or a closed
 * tab. A page has it from when it opens until it is left, so a second tab is a second player.
 */
export class SeatToken {
  private value = "";
  private readonly code: string;
  private readonly listening = new AbortController();

  constructor(code: string) {
    this.code = code.toUpperCase();
    this.claim();
    const { signal } = this.listening;
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.claim(), { signal });
    window.addEventListener("pagehide", () => this.giveBack(), { signal });
  }

  /** A second player's token follows from the first's, so that the two come back together. */
  of(rank: number): string {
    return rank === 0 ? this.value : `${this.value}-${rank}`;
  }

  renew(): void {
    this.use(makeToken());
  }

  /** For when the room is left, though the page stays. */
  close(): void {
    this.listening.abort();
    this.giveBack();
  }

  /** A duplicated tab starts with a copy of the saved token, so that alone is no claim. */
  private claim(): void {
    const own = savedToken();
    const free = leftSeats().flatMap(({ code, token }) => (code === this.code ? token : []));
    this.use(own && (free.includes(own) || isReload()) ? own : (free.at(-1) ?? makeToken()));
  }

  private use(token: string): void {
    this.value = token;
    saveToken(token);
    saveLeftSeats(leftSeats().filter((seat) => seat.token !== token));
  }

  private giveBack(): void {
    saveLeftSeats([...leftSeats(), { code: this.code, token: this.value }]);
  }
}

/** A page that crashed, or that a phone threw out of memory, had no chance to give its token back. */
function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded === true);
}
