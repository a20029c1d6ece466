// The way from a tone to the loudspeaker:
//
//     effects ─► volume ─┬──────────┬─► low cut ─► limiter ─► out
//     music ───► volume ─┴─► echo ──┘

import type { Placing } from "./placing.ts";
import { Synth, type Tone } from "./synth.ts";

type Bus = "effects" | "music";

/** As the sliders stand, from 0 to 1. */
export type Volumes = Readonly<Record<Bus, number>>;

/** A fader with a place between left and right, for one effect or one piece of music. */
export interface Channel {
  play(tone: Tone, atSeconds: number, pitch?: number): void;
  fadeTo(gain: number, seconds: number): void;
}

export const QUICK_FADE_SECONDS = 0.06;
const ECHO_SECONDS = 1.6;
const ECHO_SHARES: Readonly<Record<Bus, number>> = { effects: 0.22, music: 0.7 };
/** Frequency modulation leaves a rumble that nobody hears, and that would work a small speaker and the limiter. */
const LOW_CUT: BiquadFilterOptions = { type: "highpass", frequency: 55, Q: -3 };
const LIMITER: DynamicsCompressorOptions = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
/** A compressor adds gain of its own, and lets the very start of a bang through. */
const HEADROOM = 0.72;

export class Desk {
  private readonly synth: Synth;
  private readonly buses: Readonly<Record<Bus, GainNode>>;

  constructor(
    private readonly context: BaseAudioContext,
    private volumes: Volumes,
  ) {
    const mix = new BiquadFilterNode(context, LOW_CUT);
    mix
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: HEADROOM }))
      .connect(context.destination);
    const echo = new ConvolverNode(context, { buffer: caveEcho(context), channelCount: 1 });
    echo.connect(mix);
    const openBus = (bus: Bus): GainNode => {
      const volume = new GainNode(context, { gain: gainOf(volumes[bus]) });
      volume.connect(mix);
      volume.connect(new GainNode(context, { gain: ECHO_SHARES[bus] })).connect(echo);
      return volume;
    };
    this.buses = { effects: openBus("effects"), music: openBus("music") };
    this.synth = new Synth(context);
  }

  get nowSeconds(): number {
    return this.context.currentTime;
  }

  isAudible(bus: Bus): boolean {
    return this.volumes[bus] > 0;
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.fade(this.buses.effects, gainOf(volumes.effects), QUICK_FADE_SECONDS);
    this.fade(this.buses.music, gainOf(volumes.music), QUICK_FADE_SECONDS);
  }

  openChannel(bus: Bus, { gain, pan }: Placing): Channel {
    const fader = new GainNode(this.context, { gain });
    fader.connect(new StereoPannerNode(this.context, { pan })).connect(this.buses[bus]);
    return {
      play: (tone, atSeconds, pitch) => this.synth.play(tone, fader, atSeconds, pitch),
      fadeTo: (target, seconds) => this.fade(fader, target, seconds),
    };
  }

  /** It starts from wherever an earlier fade has got to, so it never clicks. */
  private fade(node: GainNode, gain: number, seconds: number): void {
    node.gain.setTargetAtTime(gain, this.nowSeconds, seconds / 4);
  }
}

/** Squared, so that a slider's steps sound about even. */
function gainOf(volume: number): number {
  return volume ** 2;
}

/** Noise that dies away and grows duller, as a clap does among rocks. */
function caveEcho(context: BaseAudioContext): AudioBuffer {
  const echo = context.createBuffer(2, ECHO_SECONDS * context.sampleRate, context.sampleRate);
  for (const samples of [echo.getChannelData(0), echo.getChannelData(1)]) {
    let smoothed = 0;
    for (let i = 0; i < samples.length; i++) {
      const left = 1 - i / samples.length;
      smoothed += (2 * Math.random() - 1 - smoothed) * (0.05 + 0.3 * left);
      samples[i] = smoothed * left ** 3;
    }
  }
  return echo;
}
