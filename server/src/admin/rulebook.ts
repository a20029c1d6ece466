import type { Ruling } from "#shared/net/admin.ts";
import { ENDED_RULING_KEPT_MS } from "../store/store.ts";
import { subjectOf } from "../store/subjects.ts";

export type Subject = Pick<Ruling, "kind" | "text">;

/** The latest ruling on each subject. Books that have heard the same rulings agree, whatever the order. */
export class Rulebook {
  private readonly bySubject = new Map<string, Ruling>();

  /** With those that have lately ended. */
  get all(): Ruling[] {
    return [...this.bySubject.values()];
  }

  /** Differs between books that do, all but always. */
  get checksum(): number {
    return this.all.reduce((sum, { madeAtMs }) => (sum + madeAtMs) % 2 ** 48, 0);
  }

  on(subject: Subject): Ruling | undefined {
    return this.bySubject.size > 0 ? this.bySubject.get(subjectOf(subject)) : undefined;
  }

  isNews(ruling: Ruling): boolean {
    return ruling.madeAtMs > (this.on(ruling)?.madeAtMs ?? -1);
  }

  /** Gives those that were news. */
  enter(rulings: readonly Ruling[]): Ruling[] {
    const news: Ruling[] = [];
    for (const ruling of rulings) {
      if (!this.isNews(ruling)) continue;
      this.bySubject.set(subjectOf(ruling), ruling);
      news.push(ruling);
    }
    return news;
  }

  forgetOld(nowMs: number): void {
    for (const [subject, { madeAtMs, endsAtMs }] of this.bySubject) {
      if (Math.max(madeAtMs, endsAtMs) < nowMs - ENDED_RULING_KEPT_MS) this.bySubject.delete(subject);
    }
  }
}
