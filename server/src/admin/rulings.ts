import { setTimeout as delay } from "node:timers/promises";
import { NEVER_MS, type Ruling, type RulingsReport } from "#shared/net/admin.ts";
import type { Peers } from "../cluster/peers.ts";
import { log } from "../log.ts";
import { type Store, StoreError } from "../store/store.ts";
import { Rulebook, type Subject } from "./rulebook.ts";
import { Sweeper } from "./sweeper.ts";

const CATCH_UP_MS = 10_000;
/** How long a start waits for the rulings, and an answer for its sweep. Either goes on afterwards. */
const PATIENCE_MS = 1000;
const RULINGS_A_SAVE = 100;
const ANNOUNCEMENT: Subject = { kind: "announcement", text: "" };

/**
 * What the admin has decided, as every server of a cluster holds it. A ruling goes to the other servers and to the
 * store at once, and each server compares notes with both now and then, so either may be out of order for a while.
 */
export class Rulings {
  /** Hears that an address was banned or a name barred, on whichever server. */
  onBar = (): void => {};
  private readonly book = new Rulebook();
  /** What the store had when it last answered. */
  private saved = new Rulebook();
  private isSweeping = false;
  private timer: NodeJS.Timeout | undefined;
  private readonly sweeper: Sweeper;
  private readonly tellPeers: (news: Ruling[]) => Promise<unknown>;
  private readonly askPeers: (checksum: number) => Promise<Ruling[][]>;

  constructor(
    private readonly store: Pick<Store, "rulings" | "saveRulings" | "sweep">,
    peers: Peers,
    private readonly nowMs: () => number = Date.now,
  ) {
    this.sweeper = new Sweeper(store);
    this.tellPeers = peers.share("rulings.news", (news: Ruling[]) => this.takeUp(news));
    this.askPeers = peers.share("rulings.all", (sum: number) => (sum === this.book.checksum ? [] : this.book.all));
  }

  /** Shown in every room. */
  get announcement(): string {
    return this.inForceOn(ANNOUNCEMENT)?.text ?? "";
  }

  /** The newest first. */
  get inForce(): Ruling[] {
    const nowMs = this.nowMs();
    return this.book.all.filter(({ endsAtMs }) => endsAtMs > nowMs).sort((a, b) => b.madeAtMs - a.madeAtMs);
  }

  async open(): Promise<void> {
    this.timer = setInterval(() => void this.catchUp(), CATCH_UP_MS).unref();
    await briefly(this.catchUp());
  }

  isBanned(address: string): boolean {
    return this.inForceOn({ kind: "ban", text: address }) !== undefined;
  }

  barsName(name: string): boolean {
    return this.inForceOn({ kind: "name", text: name }) !== undefined;
  }

  inForceOn(subject: Subject): Ruling | undefined {
    const ruling = this.book.on(subject);
    return ruling && ruling.endsAtMs > this.nowMs() ? ruling : undefined;
  }

  /** It holds here at once, and for `lastsMs`. With 0, it lifts the one before. */
  async rule({ kind, text }: Subject, lastsMs: number, note = ""): Promise<void> {
    const nowMs = this.nowMs();
    // It must overrule the one before, even if that was made by a server whose clock is ahead.
    const madeAtMs = Math.max(nowMs, (this.book.on({ kind, text })?.madeAtMs ?? 0) + 1);
    const ruling = { kind, text, note, madeAtMs, endsAtMs: lastsMs && Math.min(nowMs + lastsMs, NEVER_MS) };
    this.takeUp([ruling]);
    await Promise.all([this.tellPeers([ruling]), this.compareWithStore()]);
  }

  /** Waits a moment for the store's sweeps, which is all that a small database needs. */
  sweep(): Promise<void> {
    return briefly(this.sweeper.wake());
  }

  async report(): Promise<RulingsReport> {
    await this.compareWithStore();
    return { rulings: this.inForce, areSaved: this.unsaved().length === 0, isSweeping: this.isSweeping };
  }

  /** Never rejects. */
  async catchUp(): Promise<void> {
    try {
      const heard = this.askPeers(this.book.checksum).then((books) => this.takeUp(books.flat()));
      await Promise.all([heard, this.compareWithStore()]);
    } catch (error) {
      log.error({ err: error }, "The admin's rulings could not be read");
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.sweeper.close();
  }

  /** Gives how many were news. */
  private takeUp(rulings: readonly Ruling[]): number {
    const news = this.book.enter(rulings);
    if (news.some(({ kind, endsAtMs }) => kind !== "announcement" && endsAtMs > this.nowMs())) this.onBar();
    this.book.forgetOld(this.nowMs());
    return news.length;
  }

  private unsaved(): Ruling[] {
    return this.book.all.filter((ruling) => this.saved.isNews(ruling));
  }

  private async compareWithStore(): Promise<void> {
    try {
      const { rulings, isSweeping } = await this.store.rulings();
      this.takeUp(rulings);
      this.saved = new Rulebook();
      this.saved.enter(rulings);
      this.isSweeping = isSweeping;
      for (const unsaved = this.unsaved(); unsaved.length > 0; ) {
        const batch = unsaved.splice(0, RULINGS_A_SAVE);
        await this.store.saveRulings(batch, this.nowMs());
        this.saved.enter(batch);
        this.isSweeping ||= batch.some(({ kind, endsAtMs }) => kind === "name" && endsAtMs > 0);
      }
      if (this.isSweeping) void this.sweeper.wake();
    } catch (error) {
      // The store tells the host of its own trouble.
      if (!(error instanceof StoreError)) throw error;
    }
  }
}

async function briefly(work: Promise<void>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, delay(PATIENCE_MS, undefined, { signal: done.signal })]).finally(() => done.abort());
}
