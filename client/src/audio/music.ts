// Plays what the composer makes up, a little ahead of the audio clock.

import type { Phase } from "#shared/net/protocol.ts";
import { compose, type Style } from "./composer.ts";
import type { Channel, Desk } from "./desk.ts";
import type { Tone } from "./synth.ts";

interface Piece {
  readonly style: Style;
  readonly pulses: Iterator<Tone[], never>;
  readonly channel: Channel;
  gain: number;
  nextPulseSeconds: number;
}

const GAINS: Readonly<Record<Phase, number>> = { lobby: 0.55, playing: 0.65, paused: 0.25, ended: 0.25 };
const FADE_SECONDS = 0.8;
/** Enough to ride out a few slow frames. */
const LOOK_AHEAD_SECONDS = 0.3;
const LEAD_SECONDS = 0.05;

export class Music {
  private piece: Piece | undefined;

  /** Call every frame. The piece goes on from round to round for as long as the style is the same. */
  play(desk: Desk, style: Style, phase: Phase): void {
    if (!desk.isAudible("music")) return;
    if (this.piece?.style !== style) this.stop();
    this.piece ??= beginPiece(desk, style);
    const { piece } = this;
    if (piece.gain !== GAINS[phase]) {
      piece.gain = GAINS[phase];
      piece.channel.fadeTo(piece.gain, FADE_SECONDS);
    }
    // After a stall it goes on from now, rather than play all that it missed at once.
    if (piece.nextPulseSeconds <= desk.nowSeconds) piece.nextPulseSeconds = desk.nowSeconds + LEAD_SECONDS;
    while (piece.nextPulseSeconds < desk.nowSeconds + LOOK_AHEAD_SECONDS) {
      for (const tone of piece.pulses.next().value) piece.channel.play(tone, piece.nextPulseSeconds);
      piece.nextPulseSeconds += style.pulseSeconds;
    }
  }

  stop(): void {
    this.piece?.channel.fadeTo(0, FADE_SECONDS);
    this.piece = undefined;
  }
}

function beginPiece(desk: Desk, style: Style): Piece {
  const channel = desk.openChannel("music", { gain: 0, pan: 0 });
  return { style, pulses: compose(style, Math.random), channel, gain: 0, nextPulseSeconds: 0 };
}
