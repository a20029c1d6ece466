// What a round sounds like in any game: the room's cues and the music, around the game's own soundtrack.

import type { Engine } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import type { Lobby, Player } from "#shared/net/protocol.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import type { RoomSource } from "../sources/source.ts";
import type { Style } from "./composer.ts";
import type { Mixer } from "./mixer.ts";
import { Music } from "./music.ts";
import { RoomCues } from "./room-cues.ts";
import { liveSpeaker } from "./speaker.ts";

/** Frames stop in a hidden tab. What has changed over a longer gap than this is no longer news. */
const STALE_AFTER_MS = 1000;

/** A round as it stands, and what to play its sounds on. */
export interface Hearing {
  readonly mixer: Mixer;
  readonly state: State;
  /** A new object in each round, and after a gap. */
  readonly confirmed: State;
  readonly lobby: Lobby;
  readonly own: readonly Player[];
}

/** A game's own sounds. After a silence or a gap in the frames a new one is made, to start from how things stand. */
export interface Soundtrack {
  /** For what moves, which is heard as early as it is seen. */
  onEvent(hearing: Hearing, kind: number, at: number, detail: number): void;
  /** Called every drawn frame. For news, which is read from the confirmed state since it cannot be taken back. */
  follow(hearing: Hearing): void;
  styleOf(state: State): Style;
}

export interface SoundKit {
  readonly engine: Pick<Engine, "outcome">;
  createSoundtrack(): Soundtrack;
  /** Nothing where there is no limit. */
  secondsLeft(state: State, tick: number): number | undefined;
}

export class RoundSound implements Watcher {
  private readonly music = new Music();
  private roomCues = new RoomCues();
  private soundtrack: Soundtrack;
  private updatedAtMs = -Infinity;

  constructor(
    private readonly source: Pick<RoomSource, "state" | "confirmed" | "lobby" | "own" | "tick" | "clock">,
    private readonly kit: SoundKit,
  ) {
    this.soundtrack = kit.createSoundtrack();
  }

  onEvent(kind: number, at: number, detail: number): void {
    const hearing = this.hearing();
    if (hearing) this.soundtrack.onEvent(hearing, kind, at, detail);
  }

  /** Call every drawn frame, after the source's own update. */
  update(): void {
    const [speaker, hearing] = [liveSpeaker(), this.hearing()];
    if (!speaker || !hearing) {
      this.updatedAtMs = -Infinity;
      return;
    }
    const { kit, source } = this;
    const { mixer, state, confirmed, lobby } = hearing;
    this.forgetIfStale();
    this.soundtrack.follow(hearing);
    const isUnderWay = lobby.phase === "playing" || (lobby.countdown > 0 && state.tick > confirmed.tick);
    const [outcome, secondsLeft] = [kit.engine.outcome(confirmed), kit.secondsLeft(state, source.tick) ?? Infinity];
    this.roomCues.follow({ round: confirmed, lobby, isUnderWay, outcome, secondsLeft }, mixer);
    mixer.flush();
    this.music.play(speaker.desk, this.soundtrack.styleOf(state), lobby.phase);
  }

  close(): void {
    this.music.stop();
  }

  private hearing(): Hearing | undefined {
    const mixer = liveSpeaker()?.mixer;
    if (!mixer || this.source.clock?.isRacing) return undefined;
    const { state, confirmed, lobby, own } = this.source;
    return state && confirmed && lobby && { mixer, state, confirmed, lobby, own };
  }

  private forgetIfStale(): void {
    const nowMs = performance.now();
    if (nowMs - this.updatedAtMs > STALE_AFTER_MS) {
      this.soundtrack = this.kit.createSoundtrack();
      this.roomCues = new RoomCues();
    }
    this.updatedAtMs = nowMs;
  }
}
