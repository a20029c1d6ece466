// What has happened lately, newest first. It is handed the time.

import type { Signal } from "#shared/net/signals.ts";
import { type Highlight, type Tone, Weight } from "../../games/highlight.ts";
import type { Coming } from "./comings.ts";

export const MAX_ENTRIES = 30;
/** The same thing again within this time adds to its entry. */
export const BURST_MS = 5000;
/** A screen reader is told no more often, but for a turn of the round. */
export const ANNOUNCE_GAP_MS = 5000;

export type News =
  | { readonly type: "highlight"; readonly highlight: Highlight }
  | ({ readonly type: "coming" } & Coming)
  | { readonly type: "emote"; readonly kind: Signal["kind"]; readonly seat: number };

export interface Entry {
  readonly id: number;
  readonly news: News;
  /** Of the things in a burst. */
  readonly count: number;
  readonly tone: Tone;
  /** By seat, as they were then. */
  readonly names: ReadonlyMap<number, string>;
  readonly atMs: number;
}

export class Feed {
  entries: readonly Entry[] = [];
  /** The last that was worth interrupting a listener for. */
  announcement: Entry | undefined;
  private lastId = 0;

  add(news: News, names: Entry["names"], nowMs: number): void {
    const burst = this.entries.find((entry) => nowMs - entry.atMs < BURST_MS && topicOf(entry.news) === topicOf(news));
    const { weight, tone, count = 1 } = news.type === "highlight" ? news.highlight : traitsOf(news);
    const id = burst?.id ?? ++this.lastId;
    const entry = { id, news, tone, names, count: count + (burst?.count ?? 0), atMs: nowMs };
    this.entries = [entry, ...this.entries.filter((other) => other !== burst)].slice(0, MAX_ENTRIES);
    const hasPaused = nowMs - (this.announcement?.atMs ?? -Infinity) >= ANNOUNCE_GAP_MS;
    if (weight === Weight.major ? !burst : weight === Weight.notable && hasPaused) this.announcement = entry;
  }

  /** Who came and went is still so in a room's next round, but not at another moment of a replay. */
  startOver({ keepsComings }: { keepsComings: boolean }): void {
    this.entries = this.entries.filter(({ news }) => keepsComings && news.type === "coming");
    if (!this.entries.some((entry) => entry === this.announcement)) this.announcement = undefined;
  }
}

export function seatOf(news: News): number | undefined {
  if (news.type === "highlight") return news.highlight.seat;
  return news.type === "coming" ? news.player.seat : news.seat;
}

/** A connection that comes and goes is one topic, of which the latest word stands. */
function topicOf(news: News): string {
  if (news.type === "coming") return `${news.player.name} comes or goes`;
  if (news.type === "emote") return `${news.seat} ${news.kind}`;
  const { kind, seat, cause, key } = news.highlight;
  return [kind, seat, cause, key].join();
}

function traitsOf({ type }: News): Pick<Highlight, "weight" | "tone" | "count"> {
  return { weight: type === "coming" ? Weight.notable : Weight.slight, tone: "plain" };
}
