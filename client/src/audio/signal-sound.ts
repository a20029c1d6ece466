// The sounds of pings and emotes. Each has a tune of its own, to be told apart without looking.

import type { Signal } from "#shared/net/signals.ts";
import { Priority, type Sound } from "./mixer.ts";
import { type Instrument, notes } from "./scale.ts";
import { playAtOnce } from "./speaker.ts";

const PING = { priority: Priority.news, gapSeconds: 0.15 };
const EMOTE = { priority: Priority.action, gapSeconds: 0.3 };

const BELL: Instrument = { gain: 0.3, seconds: 0.5, colour: [3, 0.4] };
const KNOCK: Instrument = { gain: 0.45, seconds: 0.16, colour: [2, 0.7] };
const ALARM: Instrument = { gain: 0.26, seconds: 0.13, colour: [1.41, 2] };
const VOICE: Instrument = { gain: 0.26, seconds: 0.2, attackSeconds: 0.02, colour: [1, 1.2] };

export const SIGNAL_SOUNDS: Readonly<Record<Signal["kind"], Sound>> = {
  here: { ...PING, tones: [...notes(BELL, [18]), ...notes({ ...BELL, gain: 0.1 }, [18], 0, 0.17)] },
  wait: { ...PING, tones: notes(KNOCK, [8, 4], 0.17) },
  danger: { ...PING, tones: notes(ALARM, [17, 13, 17, 13], 0.08) },
  go: { ...PING, tones: notes({ ...BELL, seconds: 0.2 }, [11, 14, 18], 0.055) },
  thanks: { ...EMOTE, tones: notes({ ...VOICE, seconds: 0.32 }, [9, 12], 0.12) },
  sorry: { ...EMOTE, tones: [{ ...VOICE, hz: 440, toHz: 294, seconds: 0.5 }] },
  laugh: { ...EMOTE, tones: notes({ ...VOICE, seconds: 0.1 }, [12, 11, 10, 9], 0.09) },
  cheer: { ...EMOTE, tones: [{ ...VOICE, hz: 392, toHz: 784 }, ...notes({ ...VOICE, seconds: 0.4 }, [14], 0, 0.17)] },
};

/** As loud from anywhere in the cave, since a signal is meant for those who are far away too. */
export function playSignal({ kind }: Signal): void {
  playAtOnce(SIGNAL_SOUNDS[kind]);
}
