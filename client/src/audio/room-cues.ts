// The cues that follow from a room's lobby and clock, whatever the game.

import type { Outcome } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import type { Lobby } from "#shared/net/protocol.ts";
import { CUES } from "./cues.ts";
import type { Mixer } from "./mixer.ts";

/** A room as it stands in one frame. */
export interface RoomMoment {
  /** Only its identity counts: a new object is a new round, or a snapshot with a gap before it. */
  readonly round: State;
  readonly lobby: Lobby;
  /** Play has begun on this screen, which a predicted round does before the server's last beat is out. */
  readonly isUnderWay: boolean;
  /** Of the confirmed state. */
  readonly outcome: Outcome;
  readonly secondsLeft: number;
}

export const HURRY_SECONDS = 10;
const LAST_SECONDS = 3;

/** It tells only of changes, so whatever was already so at the first moment makes no sound. */
export class RoomCues {
  private before: RoomMoment | undefined;
  /** A correction can put the clock back, and no second should sound twice. */
  private fewestSeconds = 0;

  follow(now: RoomMoment, mixer: Mixer): void {
    const { before } = this;
    this.before = now;
    if (before) followLobby(before, now, mixer);
    if (before?.round === now.round) this.followRound(before, now, mixer);
    else this.fewestSeconds = now.secondsLeft;
  }

  private followRound(before: RoomMoment, { isUnderWay, outcome, secondsLeft }: RoomMoment, mixer: Mixer): void {
    if (isUnderWay && !before.isUnderWay && before.lobby.countdown > 0) mixer.request(CUES.go);
    if (outcome !== before.outcome) mixer.request(outcome === "won" ? CUES.won : CUES.lost);
    if (secondsLeft >= this.fewestSeconds) return;
    this.fewestSeconds = secondsLeft;
    if (outcome !== "playing" || secondsLeft === 0 || secondsLeft > HURRY_SECONDS) return;
    mixer.request(secondsLeft > LAST_SECONDS ? CUES.hurry : CUES.lastSeconds);
  }
}

function followLobby(before: RoomMoment, { lobby, isUnderWay }: RoomMoment, mixer: Mixer): void {
  if (lobby.countdown > 0 && lobby.countdown !== before.lobby.countdown && !isUnderWay) mixer.request(CUES.beat);
  if (lobby.phase !== "lobby" || before.lobby.phase !== "lobby") return;
  if (lobby.players.length > before.lobby.players.length) mixer.request(CUES.joined);
}
