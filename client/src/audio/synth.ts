// Makes one tone out of Web Audio nodes. Every sound and every instrument is a few of these.

/** A sine wave or a band of noise, which rises to its gain and dies away. */
export interface Tone {
  readonly hz: number;
  /** Where the pitch has slid to by the end. */
  readonly toHz?: number;
  readonly gain: number;
  readonly seconds: number;
  readonly attackSeconds?: number;
  readonly delaySeconds?: number;
  /** Makes it noise around `hz`. This is the filter's Q: 1 is a hiss, and 10 nearly a note. */
  readonly noise?: number;
  /** Overtones, by frequency modulation, that fade first. A whole ratio is wood or a string; any other is metal. */
  readonly colour?: readonly [ratio: number, depth: number];
}

/** A tone that starts faster than this clicks. */
const SHORTEST_ATTACK_SECONDS = 0.004;
/** What is left of a tone at its end. An exponential decay never reaches 0, so a short release takes it there. */
const LAST_SHARE = 0.007;
const RELEASE_SECONDS = 0.02;
const NOISE_SECONDS = 2;

export class Synth {
  private readonly noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    this.noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  }

  /** `pitch` multiplies the tone's frequencies. */
  play(tone: Tone, output: AudioNode, atSeconds: number, pitch = 1): void {
    const start = atSeconds + (tone.delaySeconds ?? 0);
    const peak = start + (tone.attackSeconds ?? SHORTEST_ATTACK_SECONDS);
    const end = start + tone.seconds;
    const stop = end + RELEASE_SECONDS;
    const tune = (frequency: AudioParam, ratio: number): void => {
      frequency.setValueAtTime(tone.hz * pitch * ratio, start);
      if (tone.toHz) frequency.exponentialRampToValueAtTime(tone.toHz * pitch * ratio, end);
    };
    const sine = (ratio: number): OscillatorNode => {
      const oscillator = new OscillatorNode(this.context);
      tune(oscillator.frequency, ratio);
      oscillator.start(start);
      oscillator.stop(stop);
      return oscillator;
    };

    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain, peak)
      .exponentialRampToValueAtTime(tone.gain * LAST_SHARE, end)
      .linearRampToValueAtTime(0, stop);
    envelope.connect(output);

    if (tone.noise) {
      const hiss = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
      const band = new BiquadFilterNode(this.context, { type: "bandpass", Q: tone.noise });
      tune(band.frequency, 1);
      hiss.connect(band).connect(envelope);
      // From anywhere in the buffer, so that no two spadefuls are the same.
      hiss.start(start, Math.random() * NOISE_SECONDS);
      hiss.stop(stop);
      return;
    }
    const carrier = sine(1);
    carrier.connect(envelope);
    if (!tone.colour) return;
    const [ratio, depth] = tone.colour;
    const swingHz = tone.hz * pitch * ratio * depth;
    const swing = new GainNode(this.context, { gain: swingHz });
    swing.gain.setValueAtTime(swingHz, peak).exponentialRampToValueAtTime(swingHz / 10, end);
    sine(ratio).connect(swing).connect(carrier.frequency);
  }
}
