import { differenceFrom, resultOf } from "#shared/core/replay.ts";
import type { OpenedReplay } from "#shared/games/open-replay.ts";
import { ReplaySource } from "../../sources/replay.ts";
import { Marks } from "./marks.ts";
import { type RemoteControl, remoteControlOf } from "./remote-control.ts";

/** One replay on the page, as all its parts know it. */
export class Showing {
  readonly source: ReplaySource;
  readonly marks: Marks;
  readonly remote: RemoteControl;
  private verdict: { readonly difference: string | undefined } | undefined;

  /** Only one that the server keeps has an `id`. */
  constructor(
    readonly opened: OpenedReplay,
    readonly id: string | undefined,
  ) {
    this.source = new ReplaySource(opened);
    this.marks = new Marks(this.source.playback);
    this.remote = remoteControlOf(this.source, this.marks);
  }

  /** How it ends otherwise than it was recorded to, once the scout has got there. */
  get mismatch(): string | undefined {
    const { game, replay, state, isAtEnd } = this.source.playback.scout;
    if (isAtEnd) this.verdict ??= { difference: differenceFrom(replay.result, resultOf(game, state)) };
    return this.verdict?.difference;
  }
}
