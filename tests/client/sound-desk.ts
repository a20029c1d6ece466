// Stands in for the desk. It only notes what it is asked to play, on a clock that the test moves.

/** Each that has been opened, with the tones that were played on it. */
export const channels = [];

export const QUICK_FADE_SECONDS = 0.06;

export class Desk {
  get nowSeconds() {
    return performance.now() / 1000;
  }
  isAudible(bus) {
    return this.volumes[bus] > 0;
  }
  setVolumes(volumes) {
    this.volumes = volumes;
  }
  openChannel(bus, placing) {
    const channel = { bus, ...placing, tones: [] };
    channels.push(channel);
    return {
      play: (tone, _atSeconds, pitch) => Object.assign(channel, { pitch }).tones.push(tone),
      fadeTo: (gain) => Object.assign(channel, { gain }),
    };
  }
}
