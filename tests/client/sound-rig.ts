// A page that is listened to, with the hooks that reset it. Each test file puts `sound-desk.ts` in place of the desk.

import { afterEach, beforeEach, vi } from "vitest";
import { CUES } from "../../client/src/audio/cues.ts";
import { RoundSound } from "../../client/src/audio/round-sound.ts";
import { listenForGestures, liveSpeaker } from "../../client/src/audio/speaker.ts";
import { caveKit } from "../../client/src/games/cave/kit.ts";
import { SOUNDS } from "../../client/src/games/cave/sounds.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { draw } from "../rules/picture.ts";
import { channels } from "./sound-desk.ts";

const page = Object.assign(new EventTarget(), { hidden: false });
vi.stubGlobal("document", page);
vi.stubGlobal("navigator", {});
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
vi.stubGlobal(
  "AudioContext",
  class {
    state = "suspended";
    async resume() {
      this.state = "running";
    }
    async suspend() {
      this.state = "suspended";
    }
  },
);
vi.useFakeTimers();
listenForGestures();

export const touch = () => page.dispatchEvent(new Event("touchend"));
export const setHidden = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));

beforeEach(touch);
afterEach(() => {
  setHidden(false);
  changeSettings({ isMuted: false, effectsVolume: 0.8, musicVolume: 0.5 });
  liveSpeaker().mixer.hush();
  channels.length = 0;
});

const nameOf = ({ tones }) =>
  Object.entries({ ...CUES, ...SOUNDS }).find(([, sound]) => sound.tones[0] === tones[0])[0];
export const effects = () => channels.filter(({ bus }) => bus === "effects");
export const pieces = () => channels.filter(({ bus }) => bus === "music");
export const heard = () => effects().map(nameOf);
export const players = (...seats) => seats.map((seat) => ({ seat }));

/** A round that is listened to, with a frame after every tick. */
export function listen(picture, { own = [0], lobby = {}, ...rules } = {}) {
  const round = draw(picture, rules);
  const { match } = round;
  const source = {
    state: match.state,
    confirmed: match.state,
    lobby: { phase: "playing", countdown: 0, players: players(...match.seats), ...lobby },
    own: players(...own),
    get tick() {
      return this.state.tick;
    },
  };
  const sound = new RoundSound(source, caveKit);
  const frame = (ms = 1000 / 30) => {
    vi.advanceTimersByTime(ms);
    sound.update();
  };
  const tick = match.tick;
  match.tick = () => {
    tick();
    match.events.forEach((kind, at, detail) => {
      sound.onEvent(kind, at, detail);
    });
    frame();
  };
  const setLobby = (change) => {
    source.lobby = { ...source.lobby, ...change };
    frame(500);
  };
  frame();
  return Object.assign(round, { source, sound, frame, setLobby });
}
