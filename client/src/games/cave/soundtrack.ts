import { isSideways } from "#shared/core/direction.ts";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { AMOEBA, DIAMOND_BLAST, elementOf, HEAVY_BOULDER, has, ROCK, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { THEMES } from "#shared/games/cave/themes.ts";
import { DEATHS, POSITION, QUOTA_MET, STATUS, Status, THEME, WINS_AT_QUOTA } from "#shared/games/cave/variables.ts";
import type { Lobby, Player } from "#shared/net/protocol.ts";
import type { Style } from "../../audio/composer.ts";
import type { Sound } from "../../audio/mixer.ts";
import { placingOf } from "../../audio/placing.ts";
import type { Hearing, Soundtrack } from "../../audio/round-sound.ts";
import { caveGeography } from "../../views/cave/geography.ts";
import { DoorClock } from "./door-clock.ts";
import { STYLES } from "./music-styles.ts";
import { SOUNDS } from "./sounds.ts";

/** These concern the whole team, so they are as loud from anywhere. */
const TEAM_SOUNDS: Readonly<Record<number, Sound | undefined>> = {
  [CaveEvent.exited]: SOUNDS.goOut,
  [CaveEvent.penalised]: SOUNDS.penalty,
  [CaveEvent.rescued]: SOUNDS.rescue,
};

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

export class CaveSoundtrack implements Soundtrack {
  private doorClock: DoorClock | undefined;
  /** The cells that the cave is heard from. */
  private ears: readonly number[] = [];
  /** The confirmed state, and its variables as they were in the last frame. */
  private known: { readonly round: State; readonly vars: Int32Array } | undefined;

  onEvent({ mixer, state, own }: Hearing, kind: number, at: number, detail: number): void {
    const teamSound = TEAM_SOUNDS[kind];
    if (teamSound) {
      mixer.request(teamSound);
    } else if (kind === CaveEvent.entered && hasSeat(own, detail)) {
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

  follow(hearing: Hearing): void {
    const { mixer, state, lobby, own } = hearing;
    this.ears = listenersOf(state, lobby, own).map(({ seat }) => caveGeography.cellOfSeat(state, seat));
    if (this.doorClock?.state !== state) this.doorClock = new DoorClock(state);
    this.doorClock.follow(mixer, this.ears);
    this.followNews(hearing);
  }

  styleOf({ vars }: State): Style {
    return STYLES[THEMES[vars[THEME]]];
  }

  private followNews({ mixer, confirmed, own }: Hearing): void {
    const { vars } = confirmed;
    if (this.known?.round !== confirmed) this.known = { round: confirmed, vars: vars.slice() };
    const before = this.known.vars;
    // From the quota and not from the exit, so that a hidden exit sounds just as any other does.
    if (vars[QUOTA_MET] > before[QUOTA_MET] && !vars[WINS_AT_QUOTA]) mixer.request(SOUNDS.exitOpens);
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      if (vars[DEATHS + seat] <= before[DEATHS + seat]) continue;
      const { pan } = placingOf(confirmed, vars[POSITION + seat], this.ears);
      mixer.request(hasSeat(own, seat) ? SOUNDS.ownFall : SOUNDS.teammateFall, { gain: 1, pan });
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
      return element === ROCK ? SOUNDS.push : element === HEAVY_BOULDER ? SOUNDS.heavyPush : undefined;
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
