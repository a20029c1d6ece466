import type { Moment } from "#shared/net/moment.ts";
import { REPLAY_THREAD } from "../paths.ts";
import { OutOfPatience, ThreadQueue } from "../thread-queue.ts";

export const MAX_WAITING_REPLAYS = 5;
/** To read one replay and play it. Ten minutes of any game take a small part of a second. */
export const MAX_PLAYING_MS = 10_000;

export interface Playing {
  /** The text of a replay's file. */
  readonly file: string;
  readonly tick: number;
}

/** An `error` is the replay's fault. */
export type Verdict = { readonly moment: Moment } | { readonly error: string };

/** No replay can be played just now, though one may be later. */
export class RefereeBusy extends Error {}

/** Finds out what a replay's inputs really lead to. Even the reading is done on another thread, where a crafted file holds up no room. */
export class Referee {
  private readonly replays: ThreadQueue<Playing, Verdict>;

  constructor(
    threadFile = REPLAY_THREAD,
    private readonly patienceMs = MAX_PLAYING_MS,
  ) {
    this.replays = new ThreadQueue(threadFile, patienceMs);
  }

  /** Stops at `tick`, or at the replay's end if that comes first. */
  async play(file: string, tick = Infinity): Promise<Verdict> {
    if (this.replays.length >= MAX_WAITING_REPLAYS) {
      throw new RefereeBusy(
        `This server is playing its limit of ${MAX_WAITING_REPLAYS} replays. Try again in a moment.`,
      );
    }
    try {
      return await this.replays.ask({ file, tick });
    } catch (error) {
      if (!(error instanceof OutOfPatience)) throw error;
      return { error: `this replay takes too long to play: the limit is ${this.patienceMs / 1000} seconds of work` };
    }
  }
}
