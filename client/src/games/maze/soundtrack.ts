import type { State } from "#shared/core/state.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { areGhostsWarning, weakTicksLeft } from "#shared/games/maze/clock.ts";
import { MazeEvent } from "#shared/games/maze/events.ts";
import { isOutOfLives } from "#shared/games/maze/seats.ts";
import { THEMES } from "#shared/games/maze/themes.ts";
import { DEATHS, GHOSTS_LEFT, MAZE_SEATS, POSITION, THEME } from "#shared/games/maze/variables.ts";
import type { Style } from "../../audio/composer.ts";
import type { Sound } from "../../audio/mixer.ts";
import { type Placing, placingOf } from "../../audio/placing.ts";
import type { Hearing, Soundtrack } from "../../audio/round-sound.ts";
import { STYLES } from "./music-styles.ts";
import { COIN_TUNE, SOUNDS } from "./sounds.ts";

const BEAT_TICKS = TICKS_PER_SECOND / 2;

/** These concern the whole team, so they are as loud from anywhere. */
const TEAM_SOUNDS: Readonly<Record<number, Sound | undefined>> = {
  [MazeEvent.bigCoin]: SOUNDS.bigCoin,
  [MazeEvent.ghostEaten]: SOUNDS.ghostEaten,
  [MazeEvent.entered]: SOUNDS.enter,
  [MazeEvent.awarded]: SOUNDS.award,
};

export class MazeSoundtrack implements Soundtrack {
  private notesPlayed = 0;
  /** How many beats of their weakness the ghosts had left in the last frame. */
  private weakBeats = 0;
  /** The confirmed state, and its variables as they were in the last frame. */
  private known: { readonly round: State; readonly vars: Int32Array } | undefined;

  onEvent(hearing: Hearing, kind: number, at: number, detail: number): void {
    const { mixer, state } = hearing;
    const sound = TEAM_SOUNDS[kind];
    if (sound) mixer.request(sound);
    else if (kind === MazeEvent.recovered && state.vars[GHOSTS_LEFT] > 0) mixer.request(SOUNDS.recovered);
    else if (kind !== MazeEvent.coin) return;
    else if (listenersOf(hearing).includes(detail)) mixer.request(COIN_TUNE[this.notesPlayed++ % COIN_TUNE.length]);
    else mixer.request(SOUNDS.teammateCoin, placingFor(hearing, at));
  }

  follow(hearing: Hearing): void {
    const { mixer, state } = hearing;
    const beats = state.vars[GHOSTS_LEFT] > 0 ? Math.ceil(weakTicksLeft(state, state.tick) / BEAT_TICKS) : 0;
    if (beats > 0 && beats < this.weakBeats) {
      mixer.request(areGhostsWarning(state, state.tick) ? SOUNDS.warning : SOUNDS.whimper);
    }
    this.weakBeats = beats;
    this.followNews(hearing);
  }

  styleOf({ vars }: State): Style {
    return STYLES[THEMES[vars[THEME]]];
  }

  private followNews(hearing: Hearing): void {
    const { mixer, confirmed, own } = hearing;
    const { vars } = confirmed;
    if (this.known?.round !== confirmed) this.known = { round: confirmed, vars: vars.slice() };
    for (let seat = 0; seat < MAZE_SEATS; seat++) {
      if (vars[DEATHS + seat] <= this.known.vars[DEATHS + seat]) continue;
      const { pan } = placingFor(hearing, vars[POSITION + seat]);
      const isOwn = own.some((player) => player.seat === seat);
      mixer.request(isOwn ? SOUNDS.ownCatch : SOUNDS.teammateCatch, { gain: 1, pan });
    }
    this.known.vars.set(vars);
  }
}

/** Your own seats. Once they are out for good, or for a spectator, the first that is not. */
function listenersOf({ state, lobby, own }: Hearing): number[] {
  const inPlay = (players: Hearing["own"]): number[] =>
    players.map(({ seat }) => seat).filter((seat) => !isOutOfLives(state, seat));
  return inPlay(own).length > 0 ? inPlay(own) : inPlay(lobby.players).slice(0, 1);
}

function placingFor(hearing: Hearing, at: number): Placing {
  const { state } = hearing;
  const ears = listenersOf(hearing).map((seat) => state.vars[POSITION + seat]);
  return placingOf(state, at, ears);
}
