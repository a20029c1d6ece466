// The moments of a round that are worth telling. The feed, the director and a replay's scrub bar all go by these.

import type { Events } from "#shared/core/events.ts";
import type { Text } from "#shared/text/en.ts";

export type Tone = "good" | "bad" | "plain";

/** Whether a moment is a detail, worth a glance, or a turn of the round. */
export const Weight = { slight: 1, notable: 2, major: 3 } as const;

const { slight, notable, major } = Weight;

const KINDS = {
  won: [major, "good"],
  lost: [major, "bad"],
  timedOut: [major, "bad"],
  // The cave.
  died: [major, "bad"],
  rescued: [major, "good"],
  stunned: [notable, "bad"],
  diamond: [slight, "plain"],
  quotaMet: [major, "good"],
  exited: [notable, "good"],
  keyTaken: [notable, "good"],
  unlocked: [notable, "good"],
  doorOpened: [slight, "plain"],
  squashed: [notable, "good"],
  blast: [notable, "plain"],
  diamondBlast: [notable, "good"],
  // The maze.
  caught: [major, "bad"],
  bigCoin: [notable, "good"],
  ghostEaten: [notable, "good"],
  recovered: [slight, "plain"],
  lastCoins: [notable, "plain"],
  // The well.
  cleared: [slight, "plain"],
  clearedMany: [notable, "good"],
  clearedFour: [major, "good"],
  quickened: [notable, "plain"],
  danger: [notable, "bad"],
  outOfDanger: [notable, "good"],
  toppedOut: [major, "bad"],
} as const satisfies Record<string, readonly [number, Tone]>;

export type HighlightKind = keyof typeof KINDS;

/** What a game says of a moment. */
export interface Sighting {
  readonly kind: HighlightKind;
  /** Whose moment it is. None for the whole team's, or the level's own. */
  readonly seat?: number;
  /** Its cell, if it has one. */
  readonly at?: number;
  /** How many of a thing; 1 if left out. */
  readonly count?: number;
  /** A number that does not add up, such as the new pace. */
  readonly figure?: number;
  readonly cause?: keyof Text["deaths"];
  readonly key?: keyof Text["keys"];
  readonly rescuer?: number;
}

export interface Highlight extends Sighting {
  readonly tick: number;
  readonly weight: number;
  readonly tone: Tone;
}

/** One game's eye on one round. It is called after each tick, and may remember what it saw. */
export type Lookout = (events: Events) => Sighting[];

export function highlightOf(sighting: Sighting, tick: number): Highlight {
  const [weight, tone] = KINDS[sighting.kind];
  return { ...sighting, tick, weight, tone };
}
