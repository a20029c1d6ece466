import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { BoundedMap } from "../caches/bounded-map.ts";
import { Allowance, type Clock, MINUTE_MS } from "./allowance.ts";
import { refusal } from "./refusals.ts";

export const GUESS_PERIOD_MS = 10 * MINUTE_MS;
/** Longer than a look-up takes, so that the time of a refusal tells nothing. */
const REFUSAL_MS = 250;

export interface Guess<Found> {
  readonly secret: string;
  find(): Promise<Found | undefined>;
  /** The caller can show that they had it before, as a player does whose seat is held. */
  isTheirs?(found: Found): Promise<boolean>;
}

/** Counts each address's wrong secrets. Past its limit, an address learns nothing that it did not know. */
export class Guesses {
  private readonly allowance: Allowance;
  /** What an address has had right, it may ask for past its limit: for ever, or for one period once it is gone. */
  private readonly knownUntilMs = new BoundedMap<number>();
  private readonly missedAtMs = new BoundedMap<number>();
  private readonly underWay = new Map<string, Set<Promise<unknown>>>();

  constructor(
    private readonly limit: number,
    private readonly nowMs: Clock,
  ) {
    this.allowance = new Allowance(limit, GUESS_PERIOD_MS, nowMs);
  }

  async judge<Found>(address: string, guess: Guess<Found>): Promise<Found | undefined> {
    // Of one size, however long the secret is.
    const key = createHash("sha256").update(`${address} ${guess.secret}`).digest("base64");
    if (this.nowMs() < (this.knownUntilMs.get(key) ?? -Infinity)) return this.lookUp(address, key, guess);
    for (let left = this.allowance.left(address); left >= 1; left = this.allowance.left(address)) {
      const others = this.underWay.get(address);
      // Each one under way may prove wrong, so any more than are left must wait for them.
      if (!others || others.size + 1 <= left) return this.track(address, this.lookUp(address, key, guess));
      await Promise.race(others);
    }
    return this.judgePastLimit(address, guess);
  }

  /** Whether half of its limit would be left after one more miss. */
  hasOneToSpare(address: string): boolean {
    return this.allowance.left(address) - (this.underWay.get(address)?.size ?? 0) - 1 >= Math.floor(this.limit / 2);
  }

  private async lookUp<Found>(address: string, key: string, guess: Guess<Found>): Promise<Found | undefined> {
    const found = await guess.find();
    if (found === undefined) this.noteMiss(address, key);
    else this.knownUntilMs.set(key, Infinity);
    return found;
  }

  /** Past the limit it runs up a debt, so that collecting codes gains no guesses. */
  private noteMiss(address: string, key: string): void {
    const nowMs = this.nowMs();
    if (this.knownUntilMs.get(key) === Infinity) this.knownUntilMs.set(key, nowMs + GUESS_PERIOD_MS);
    if (nowMs - (this.missedAtMs.get(key) ?? -Infinity) < GUESS_PERIOD_MS) return;
    this.missedAtMs.set(key, nowMs);
    this.allowance.spend(address);
  }

  private track<Result>(address: string, lookUp: Promise<Result>): Promise<Result> {
    const all = this.underWay.get(address) ?? new Set();
    const forget = (): void => {
      all.delete(settled);
      if (all.size === 0) this.underWay.delete(address);
    };
    const settled: Promise<void> = lookUp.then(forget, forget);
    this.underWay.set(address, all.add(settled));
    return lookUp;
  }

  private async judgePastLimit<Found>(address: string, { find, isTheirs }: Guess<Found>): Promise<Found> {
    const tooMany = refusal("tooManyGuesses", Math.max(1, this.allowance.secondsToWait(address)));
    if (!isTheirs) throw tooMany;
    const timeUp = delay(REFUSAL_MS, undefined);
    const theirs = find()
      .then(async (found) => (found !== undefined && (await isTheirs(found)) ? found : timeUp))
      .catch(() => timeUp);
    const found = await Promise.race([theirs, timeUp]);
    if (found === undefined) throw tooMany;
    return found;
  }
}
