// Decides which effects are played, so that they never pile up into noise.

import { type Channel, type Desk, QUICK_FADE_SECONDS } from "./desk.ts";
import { EVERYWHERE, type Placing } from "./placing.ts";
import type { Tone } from "./synth.ts";

export const Priority = { scenery: 0, action: 1, news: 2 } as const;

export interface Sound {
  readonly tones: readonly Tone[];
  readonly priority: number;
  /** The least time from one playing to the next. */
  readonly gapSeconds: number;
  /** How many semitones its pitch strays at random either way, so that repeats do not sound like a machine. */
  readonly stray?: number;
  /** Semitones up for each playing in a quick series. A longer series goes to and fro between the last two. */
  readonly run?: readonly number[];
}

/** All the requests for one sound since the last flush: the loudest, and how many there are. */
interface Request {
  placing: Placing;
  count: number;
}

interface Playing {
  readonly atSeconds: number;
  readonly gain: number;
  readonly placeInRun: number;
}

interface Voice {
  readonly channel: Channel;
  readonly priority: number;
  readonly untilSeconds: number;
}

export const MAX_VOICES = 12;
const FAINTEST_GAIN = 0.02;
/** A crowd is a little louder than one of its kind, by this much for each doubling and up to a limit. */
const SWELL = 0.1;
const MAX_SWELL = 1.4;
/** A sound this much louder than its last playing ignores the gap: a far spade must not silence your own. */
const OVERRULING_RATIO = 2;
const RUN_GAP_SECONDS = 1.5;
/** The audio thread is already a little past `currentTime`, and would cut off a tone's attack. */
const LEAD_SECONDS = 0.012;

export class Mixer {
  private readonly requests = new Map<Sound, Request>();
  private readonly lastPlayings = new Map<Sound, Playing>();
  /** Oldest first. */
  private voices: Voice[] = [];

  constructor(private readonly desk: Desk) {}

  /** Only takes a note, so it may be called thousands of times a frame. */
  request(sound: Sound, placing = EVERYWHERE): void {
    if (placing.gain < FAINTEST_GAIN) return;
    const request = this.requests.get(sound);
    if (request) {
      request.count++;
      if (placing.gain > request.placing.gain) request.placing = placing;
    } else {
      this.requests.set(sound, { placing, count: 1 });
    }
  }

  /** Plays each sound that has been requested, once at most. */
  flush(): void {
    if (this.requests.size > 0 && this.desk.isAudible("effects")) {
      const byPriority = [...this.requests].sort(([a], [b]) => b.priority - a.priority);
      for (const [sound, request] of byPriority) this.play(sound, request, this.desk.nowSeconds);
    }
    this.requests.clear();
  }

  /** Ends everything, which would otherwise go on from the middle when a suspended context wakes. */
  hush(): void {
    for (const { channel } of this.voices) channel.fadeTo(0, QUICK_FADE_SECONDS);
    this.voices = [];
    this.requests.clear();
    this.lastPlayings.clear();
  }

  private play(sound: Sound, { placing: { gain, pan }, count }: Request, nowSeconds: number): void {
    const last = this.lastPlayings.get(sound);
    const isTooSoon = last && nowSeconds < last.atSeconds + sound.gapSeconds && gain < OVERRULING_RATIO * last.gain;
    if (isTooSoon || !this.freeVoice(sound.priority, nowSeconds)) return;

    const placeInRun = last && nowSeconds < last.atSeconds + RUN_GAP_SECONDS ? last.placeInRun + 1 : 0;
    const pitch = pitchOf(sound, placeInRun);
    const swell = Math.min(1 + SWELL * Math.log2(count), MAX_SWELL);
    const channel = this.desk.openChannel("effects", { gain: gain * swell, pan });
    for (const tone of sound.tones) channel.play(tone, nowSeconds + LEAD_SECONDS, pitch);
    this.voices.push({ channel, priority: sound.priority, untilSeconds: nowSeconds + secondsOf(sound) });
    this.lastPlayings.set(sound, { atSeconds: nowSeconds, gain, placeInRun });
  }

  /** Says whether a voice can be had. Of a full set, the oldest of the least important gives way to its equal or better. */
  private freeVoice(priority: number, nowSeconds: number): boolean {
    this.voices = this.voices.filter(({ untilSeconds }) => untilSeconds > nowSeconds);
    if (this.voices.length < MAX_VOICES) return true;
    const weakest = this.voices.reduce((least, voice) => (voice.priority < least.priority ? voice : least));
    if (weakest.priority > priority) return false;
    weakest.channel.fadeTo(0, QUICK_FADE_SECONDS);
    this.voices.splice(this.voices.indexOf(weakest), 1);
    return true;
  }
}

function secondsOf({ tones }: Sound): number {
  return Math.max(...tones.map(({ seconds, delaySeconds = 0 }) => delaySeconds + seconds));
}

function pitchOf({ run = [0], stray = 0 }: Sound, placeInRun: number): number {
  const top = run.length - 1;
  const step = placeInRun <= top ? placeInRun : Math.max(0, top - ((placeInRun - top) % 2));
  return 2 ** ((run[step] + stray * (2 * Math.random() - 1)) / 12);
}
