import { type EventLoopUtilization, performance } from "node:perf_hooks";

const SAMPLE_MS = 1000;
/** Long enough that one slow request is not taken for a crowd. */
const SAMPLES = 10;

/** Totals of the game's messages on all sockets. */
export interface Traffic {
  messagesIn: number;
  bytesIn: number;
  writesOut: number;
  bytesOut: number;
  floodersDropped: number;
}

/** How hard the rooms' thread is working. */
export class Load {
  /** Each hears how late the last room was done with a tick. */
  readonly tickWatchers = new Set<(lateMs: number) => void>();
  readonly traffic: Traffic = { messagesIn: 0, bytesIn: 0, writesOut: 0, bytesOut: 0, floodersDropped: 0 };
  private readonly samples: EventLoopUtilization[] = [];
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS).unref();

  /** The share of the last ten seconds in which it was not waiting for work, from 0 to 1. */
  get busyShare(): number {
    const [oldest] = this.samples;
    if (!oldest) return 0;
    const { active, idle } = performance.eventLoopUtilization(oldest);
    return active / Math.max(active + idle, SAMPLES * SAMPLE_MS);
  }

  noteTick(lateMs: number): void {
    for (const watcher of this.tickWatchers) watcher(lateMs);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private sample(): void {
    if (this.samples.push(performance.eventLoopUtilization()) > SAMPLES) this.samples.shift();
  }
}
