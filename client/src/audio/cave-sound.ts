// What a cave sounds like. Things that move are heard from events, as early as they are seen.
// News (a fall, the exit, the outcome) is read from the confirmed state, since it cannot be taken back.

import { isSideways } from "#shared/core/direction.ts";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { AMOEBA, DIAMOND_BLAST, elementOf, HEAVY_ROCK, has, ROCK, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { isGhost } from "#shared/games/cave/rescue.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import { THEMES } from "#shared/games/cave/themes.ts";
import {
  DEATHS,
  GHOST,
  POSITION,
  QUOTA_MET,
  STATUS,
  Status,
  THEME,
  WINS_AT_QUOTA,
} from "#shared/games/cave/variables.ts";
import type { Lobby, Player } from "#shared/net/protocol.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import type { RoomSource } from "../sources/source.ts";
import { DoorClock } from "./cave/door-clock.ts";
import { SOUNDS } from "./cave/sounds.ts";
import { STYLES } from "./cave/styles.ts";
import type { Mixer, Sound } from "./mixer.ts";
import { Music } from "./music.ts";
import { placingOf } from "./placing.ts";
import { RoomCues } from "./room-cues.ts";
import { liveSpeaker } from "./speaker.ts";

/** Frames stop in a hidden tab. What has changed over a longer gap than this is no longer news. */
const STALE_AFTER_MS = 1000;

/** The events that always sound the same, from their cell. */
const PLAIN_SOUNDS: Readonly<Record<number, Sound | undefined>> = {
  [CaveEvent.dug]: SOUNDS.dig,
  [CaveEvent.collected]: SOUNDS.collect,
  [CaveEvent.squashed]: SOUNDS.squash,
  [CaveEvent.entered]: SOUNDS.enter,
  [CaveEvent.exploded]: SOUNDS.explosion,
  [CaveEvent.milled]: SOUNDS.magicWall,
  [CaveEvent.pressed]: SOUNDS.plateDown,
  [CaveEvent.released]: SOUNDS.plateUp,
  [CaveEvent.doorOpened]: SOUNDS.doorOpens,
  [CaveEvent.doorShut]: SOUNDS.doorShuts,
  [CaveEvent.keyTaken]: SOUNDS.takeKey,
  [CaveEvent.unlocked]: SOUNDS.unlock,
  [CaveEvent.strained]: SOUNDS.strain,
  [CaveEvent.stunned]: SOUNDS.stun,
  [CaveEvent.floated]: SOUNDS.ghost,
};

export class CaveSound implements Watcher {
  private readonly music = new Music();
  private roomCues = new RoomCues();
  private doorClock: DoorClock | undefined;
  /** The cells that the cave is heard from. */
  private ears: readonly number[] = [];
  /** The confirmed state, and its variables as they were in the last frame. */
  private known: { readonly round: State; readonly vars: Int32Array } | undefined;
  private updatedAtMs = -Infinity;

  constructor(private readonly source: Pick<RoomSource, "state" | "confirmed" | "lobby" | "own" | "tick">) {}

  onEvent(kind: number, at: number, detail: number): void {
    const mixer = liveSpeaker()?.mixer;
    const state = mixer && this.source.state;
    if (!state) return;
    if (kind === CaveEvent.exited) {
      mixer.request(SOUNDS.goOut);
    } else if (kind === CaveEvent.penalised) {
      mixer.request(SOUNDS.penalty);
    } else if (kind === CaveEvent.rescued) {
      mixer.request(SOUNDS.rescue);
    } else if (kind === CaveEvent.entered && hasSeat(this.source.own, detail)) {
      // The ears are still where the digger fell.
      mixer.request(SOUNDS.enter);
    } else {
      const sound = placedSoundOf(kind, elementOf(state.cells[at]), detail);
      if (!sound) return;
      const placing = placingOf(state, at, this.ears);
      mixer.request(sound, placing);
      if (kind === CaveEvent.exploded && detail === DIAMOND_BLAST) mixer.request(SOUNDS.shower, placing);
    }
  }

  /** Call every drawn frame, after the source's own update. */
  update(): void {
    const speaker = liveSpeaker();
    if (!speaker) {
      this.updatedAtMs = -Infinity;
      return;
    }
    const { state, confirmed, lobby, own, tick } = this.source;
    if (!state || !confirmed || !lobby) return;
    const { desk, mixer } = speaker;
    this.forgetIfStale();

    this.ears = listenersOf(state, lobby, own).map(
      ({ seat }) => state.vars[(isGhost(state, seat) ? GHOST : POSITION) + seat],
    );
    if (this.doorClock?.state !== state) this.doorClock = new DoorClock(state);
    this.doorClock.follow(mixer, this.ears);
    this.followNews(confirmed, mixer);
    const isUnderWay = lobby.phase === "playing" || (lobby.countdown > 0 && state.tick > confirmed.tick);
    const outcome = outcomeOf(confirmed);
    this.roomCues.follow(
      { round: confirmed, lobby, isUnderWay, outcome, secondsLeft: secondsLeft(state, tick) },
      mixer,
    );
    mixer.flush();
    this.music.play(desk, STYLES[THEMES[state.vars[THEME]]], lobby.phase);
  }

  close(): void {
    this.music.stop();
  }

  /** After a silence or a gap in the frames, it starts from how things stand now. */
  private forgetIfStale(): void {
    const nowMs = performance.now();
    if (nowMs - this.updatedAtMs > STALE_AFTER_MS) {
      this.known = undefined;
      this.doorClock = undefined;
      this.roomCues = new RoomCues();
    }
    this.updatedAtMs = nowMs;
  }

  private followNews(confirmed: State, mixer: Mixer): void {
    const { vars } = confirmed;
    if (this.known?.round !== confirmed) this.known = { round: confirmed, vars: vars.slice() };
    const before = this.known.vars;
    // From the quota and not from the exit, so that a hidden exit sounds just as any other does.
    if (vars[QUOTA_MET] > before[QUOTA_MET] && !vars[WINS_AT_QUOTA]) mixer.request(SOUNDS.exitOpens);
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      if (vars[DEATHS + seat] <= before[DEATHS + seat]) continue;
      const { pan } = placingOf(confirmed, vars[POSITION + seat], this.ears);
      mixer.request(hasSeat(this.source.own, seat) ? SOUNDS.ownFall : SOUNDS.teammateFall, { gain: 1, pan });
    }
    before.set(vars);
  }
}

/** Your own diggers. Once they are out, or for a spectator, the rest of the team. */
function listenersOf({ vars }: State, { players }: Lobby, own: readonly Player[]): readonly Player[] {
  const isInCave = ({ seat }: Player): boolean => vars[STATUS + seat] !== Status.out;
  return (own.some(isInCave) ? own : players).filter(isInCave);
}

/** `element` is what is in the event's cell. */
function placedSoundOf(kind: number, element: number, detail: number): Sound | undefined {
  switch (kind) {
    case CaveEvent.moved:
      // A rock that rolls arrives as a falling rock, so one that arrives at rest was pushed.
      if (!isSideways(detail)) return undefined;
      return element === ROCK ? SOUNDS.push : element === HEAVY_ROCK ? SOUNDS.heavyPush : undefined;
    case CaveEvent.landed:
      if (has(element, Trait.heavy)) return SOUNDS.heavyLands;
      return has(element, Trait.treasure) ? SOUNDS.diamondLands : SOUNDS.rockLands;
    case CaveEvent.grew:
      return element === AMOEBA ? SOUNDS.amoebaGrows : SOUNDS.wallGrows;
    default:
      return PLAIN_SOUNDS[kind];
  }
}

function hasSeat(players: readonly Player[], seat: number): boolean {
  return players.some((player) => player.seat === seat);
}
