// What the scrub bar is marked with: a round's highlights, and who came and went.

import { Presence, presenceOf } from "#shared/core/input.ts";
import type { Replay, Replayer } from "#shared/core/replay.ts";
import type { Playback } from "#shared/core/replay-playback.ts";
import { captionOf } from "../../games/caption.ts";
import { type Highlight, type Tone, Weight } from "../../games/highlight.ts";
import { Spotter } from "../../games/spotter.ts";
import { lateText } from "../../late-text.ts";
import { playerIn } from "../../sources/replay-lobby.ts";
import { isolated } from "../../text.ts";

/** The bar has this many places, and each shows the weightiest thing that happened in it. */
export const MARK_PLACES = 120;

type Passage = "joined" | "left" | "dropped" | "returned";

interface CrewNews {
  readonly tick: number;
  readonly weight: number;
  readonly tone: Tone;
  readonly news: Passage | "takenOver";
  readonly seat: number;
}

export type Mark = Highlight | CrewNews;

/** It fills up as the playback's scout gets on, so make it before any scouting. */
export class Marks {
  private readonly places = new Map<number, Mark>();
  private readonly spotter: Spotter;
  private readonly presences: Int32Array;
  private readonly replay: Replay;

  constructor(playback: Playback) {
    const { game, state, inputs, replay } = playback.scout;
    this.replay = replay;
    this.spotter = new Spotter(game, state);
    this.presences = inputs.map(presenceOf);
    playback.onScouted = (scout: Replayer): void => this.look(scout);
  }

  /** In tick order. */
  get all(): Mark[] {
    return [...this.places.values()];
  }

  labelOf(mark: Mark): string {
    const nameOf = (seat: number): string => playerIn(this.replay, seat, mark.tick).name;
    if (!("news" in mark)) return captionOf(mark, nameOf);
    const { replay, watch } = lateText();
    return mark.news === "takenOver" ? replay.takenOver : watch.feed[mark.news](isolated(nameOf(mark.seat)));
  }

  private look({ state: { tick }, inputs, events }: Replayer): void {
    const tone = "plain";
    if (tick === this.replay.takenOverAt) this.add({ tick, weight: Weight.major, tone, news: "takenOver", seat: 0 });
    for (const highlight of this.spotter.spot(events)) this.add(highlight);
    for (let seat = 0; seat < inputs.length; seat++) {
      const news = passageOf(this.presences[seat], presenceOf(inputs[seat]));
      if (news) this.add({ tick, weight: Weight.notable, tone, news, seat });
      this.presences[seat] = presenceOf(inputs[seat]);
    }
  }

  private add(mark: Mark): void {
    const place = Math.floor((MARK_PLACES * (mark.tick - 1)) / this.replay.result.ticks);
    if (mark.weight > (this.places.get(place)?.weight ?? 0)) this.places.set(place, mark);
  }
}

function passageOf(before: number, now: number): Passage | undefined {
  if (before === now) return undefined;
  if (before === Presence.empty) return "joined";
  if (now === Presence.empty) return "left";
  if (now === Presence.away) return "dropped";
  return before === Presence.away ? "returned" : undefined;
}
