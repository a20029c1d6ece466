import type { OpenedReplay } from "#shared/games/open-replay.ts";
import type { RunListing } from "#shared/net/runs.ts";

/** With fewer runs than this, a demo comes between one round of them and the next. */
const ENOUGH_RUNS = 6;

/** A replay, and the run that it is of. A demo has none. */
export interface Film {
  readonly opened: OpenedReplay;
  readonly run?: RunListing;
}

/** Neither promise may fail: a server or a store that is down has no runs. */
export interface Archive {
  bestRuns(): Promise<readonly RunListing[]>;
  replayOf(run: RunListing): Promise<OpenedReplay | undefined>;
  /** For any count from 0. */
  demo(count: number): OpenedReplay;
}

/** What /tv plays when nobody does: each of the best runs in turn, and demos where those run short. */
export class Reel {
  private readonly shown = new Set<string>();
  private demoCount = 0;

  constructor(private readonly archive: Archive) {}

  /** The list is asked for each time, so that a record which was just set comes on soon. */
  async next(): Promise<Film> {
    const runs = await this.archive.bestRuns();
    const unseen = runs.find(({ replay }) => !this.shown.has(replay));
    if (!unseen) this.shown.clear();
    const run = unseen ?? (runs.length >= ENOUGH_RUNS ? runs[0] : undefined);
    if (run) this.shown.add(run.replay);
    const opened = run && (await this.archive.replayOf(run));
    return opened ? { opened, run } : { opened: this.archive.demo(this.demoCount++) };
  }
}
