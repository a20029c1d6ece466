// Everything but the desk is real. The desk only notes what it is asked to play, on a clock that the test moves.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { DIAMOND_BLAST } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { THEMES } from "#shared/games/cave/themes.ts";
import { DEATHS, FRIENDLY_STUN, OUTCOME, QUOTA_MET, STATUS, Status, THEME } from "#shared/games/cave/variables.ts";
import { compose } from "../../client/src/audio/composer.ts";
import { CUES, playCue } from "../../client/src/audio/cues.ts";
import { MAX_VOICES, Mixer, Priority } from "../../client/src/audio/mixer.ts";
import { RoundSound } from "../../client/src/audio/round-sound.ts";
import { hzOf } from "../../client/src/audio/scale.ts";
import { listenForFirstTouch, liveSpeaker } from "../../client/src/audio/speaker.ts";
import { caveKit } from "../../client/src/games/cave/kit.ts";
import { STYLES } from "../../client/src/games/cave/music-styles.ts";
import { SOUNDS } from "../../client/src/games/cave/sounds.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { draw } from "../rules/picture.ts";

const channels = vi.hoisted(() => []);

vi.mock("../../client/src/audio/desk.ts", () => ({
  QUICK_FADE_SECONDS: 0.06,
  Desk: class {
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
  },
}));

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
listenForFirstTouch();

const touch = () => page.dispatchEvent(new Event("touchend"));
const setHidden = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));

beforeEach(touch);
afterEach(() => {
  setHidden(false);
  changeSettings({ isMuted: false, effectsVolume: 0.8, musicVolume: 0.5 });
  liveSpeaker().mixer.hush();
  channels.length = 0;
});

const nameOf = ({ tones }) =>
  Object.entries({ ...CUES, ...SOUNDS }).find(([, sound]) => sound.tones[0] === tones[0])[0];
const effects = () => channels.filter(({ bus }) => bus === "effects");
const pieces = () => channels.filter(({ bus }) => bus === "music");
const heard = () => effects().map(nameOf);
const players = (...seats) => seats.map((seat) => ({ seat }));

/** A round that is listened to, with a frame after every tick. */
function listen(picture, { own = [0], lobby = {}, ...rules } = {}) {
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

describe("what is heard", () => {
  test.each([
    ["walking", ["P  "], "rr", []],
    ["digging", ["P.."], "rr", ["dig", "dig"]],
    ["pushing", ["PO "], "rrrrrrrrrrrrrrrrrrrrrrrr", ["push"]],
    ["a rock that rolls and lands", ["P#O ", "##B "], "....", ["rockLands"]],
    ["a diamond that lands", ["P#D", "## "], "...", ["diamondLands"]],
    ["collecting", ["PD"], "r", ["collect"]],
    ["a squashed enemy", ["P#O", "## ", "##E"], "..", ["squash"]],
    ["a magic wall", ["P#O", "## ", "##M"], "...", ["magicWall"]],
    ["a growing wall", ["P#- "], "..", ["wallGrows"]],
    ["a plate and its door", ["P  #I", "#i###"], "r.r.", ["plateDown", "doorOpens", "plateUp", "doorShuts"]],
    ["a key and its lock", ["PrR"], "rr", ["takeKey", "unlock"]],
    ["a lock without its key", ["PR"], "rr", []],
    ["straining alone", ["PW "], "rr", ["strain"]],
    ["a heavy boulder that lands", ["P#W", "## "], "...", ["heavyLands"]],
    ["your own fall, which loses the round", ["O", " ", "P"], "....", ["ownFall", "lost", "explosion"]],
  ])("%s", (_, picture, moves, expected) => {
    listen(picture, { lives: 0, enemySpeed: 50 }).play(moves);
    expect(heard().toSorted()).toEqual(expected.toSorted());
  });

  test("two push a heavy boulder", () => {
    listen(["2PW "]).play("r", "r");
    expect(heard()).toEqual(["heavyPush"]);
  });

  test("a timed door is silent while its plate is held, then ticks, faster at the end", () => {
    const round = listen(["P #Z", "z###"], { doorTicks: 120 }).wait(40);
    expect(heard()).toEqual([]);
    const ticksAfter = (ticks) => round.ticks(ticks) && heard().filter((name) => name === "doorTicks").length;
    round.play("r");
    expect([59, 60, 60].map(ticksAfter)).toEqual([1, 5, 5]);
    expect(heard().at(-1)).toBe("doorShuts");
  });

  test("a teammate's rock stuns with a bonk", () => {
    const round = listen(["#O", "P.", "#2"]);
    round.source.state.vars[FRIENDLY_STUN] = 1;
    round.play("R...");
    expect(heard()).toContain("stun");
  });

  test("a ghost hears from where it floats, and its rescue is heard", () => {
    const gap = " ".repeat(30);
    const round = listen([`O#${"#".repeat(30)}`, ` #${"#".repeat(30)}`, `P${gap}2`]).wait(12);
    round.play("r".repeat(28));
    expect(effects().at(-1)).toMatchObject({ gain: 1, tones: SOUNDS.ghost.tones });
    round.play("", "l".repeat(31));
    expect(heard().slice(-2)).toEqual(["rescue", "enter"]);
  });

  test("a butterfly bursts with a shower of diamonds", () => {
    const { sound, frame } = listen(["P  "]);
    sound.onEvent(CaveEvent.exploded, 7, DIAMOND_BLAST);
    frame();
    expect(heard()).toEqual(["explosion", "shower"]);
  });

  test("amoeba bubbles as it grows", () => {
    listen(["P#A   ", "##    "]).wait(200);
    expect(heard()).toContain("amoebaGrows");
  });

  test("a digger is heard coming back, however far from the fall", () => {
    const gap = " ".repeat(30);
    listen([`#${"#".repeat(30)}O`, `#${"#".repeat(30)}.`, `P${gap}.`], { lives: 1 })
      .play(`${"r".repeat(31)}ud`)
      .wait(40);
    expect(heard().slice(-3)).toEqual(["ownFall", "explosion", "enter"]);
  });

  test("diamonds in quick succession rise, and start low again after a rest", () => {
    listen(["PDDDD"]).play("rrr").wait(15).play("r");
    expect(effects().map(({ pitch }) => Math.round(12 * Math.log2(pitch)))).toEqual([0, 2, 4, 0]);
  });

  test.each(["X", "H"])("exit %s opens from nowhere, and going out wins", (exit) => {
    listen([`PD   ${exit}`], { quota: 1 }).play("rrrrr");
    expect(heard()).toEqual(["exitOpens", "collect", "goOut", "won"]);
    expect(effects()[0]).toMatchObject({ gain: 1, pan: 0 });
  });

  test("each of the last ten seconds sounds once, and then the loss", () => {
    listen(["P"], { time: 12 }).ticks(13 * 30);
    expect(heard()).toEqual([...Array(7).fill("hurry"), ...Array(3).fill("lastSeconds"), "lost"]);
  });

  test("a countdown has three beats and a go, which comes when a predicted round begins", () => {
    const { source, setLobby } = listen(["P"], { lobby: { phase: "lobby" } });
    source.confirmed = copyState(source.state);
    for (const countdown of [3, 2, 1]) setLobby({ countdown });
    source.state.tick++;
    setLobby({});
    expect(heard()).toEqual(["beat", "beat", "beat", "go"]);
    setLobby({ countdown: 0, phase: "playing" });
    expect(heard()).toHaveLength(4);
  });

  test("a newcomer to the lobby is greeted, and one who changes seats or leaves is not", () => {
    const { setLobby } = listen(["P"], { lobby: { phase: "lobby" } });
    for (const seats of [[0, 1], [0, 5], [0]]) setLobby({ players: players(...seats) });
    expect(heard()).toEqual(["joined"]);
  });
});

describe("placing", () => {
  /** A landing at `x`, with diggers at 30 and 70. */
  function landingAt(x, own, prepare) {
    const { sound, source, frame } = listen([`${" ".repeat(30)}P${" ".repeat(39)}2${" ".repeat(30)}`], { own });
    prepare?.(source.state.vars);
    frame(900);
    channels.length = 0;
    sound.onEvent(CaveEvent.landed, source.state.width + 1 + x, 0);
    frame();
    return effects().at(0);
  }

  test("a sound fades with distance, and comes from its side", () => {
    const [here, left, right, beyond] = [30, 24, 45, 55].map((x) => landingAt(x, [0]));
    expect([here.gain, here.pan, beyond]).toEqual([1, 0, undefined]);
    expect([left.pan < 0, right.pan > 0, left.gain < 1, right.gain < left.gain]).toEqual([true, true, true, true]);
  });

  test("two at a screen, a spectator and a digger who is out hear from the nearest digger", () => {
    const goOut = (vars) => vars.set([Status.out], STATUS);
    const gains = [landingAt(70, [0]), landingAt(70, [0, 1]), landingAt(70, []), landingAt(70, [0], goOut)];
    expect(gains.map((effect) => effect?.gain)).toEqual([undefined, 1, 1, 1]);
  });

  test("a teammate's fall is heard in full at any distance, and its explosion is not", () => {
    const gap = "#".repeat(100);
    listen([`#${gap}O`, `#${gap} `, `P${gap}2`]).wait(4);
    expect(heard()).toEqual(["teammateFall"]);
    expect(effects()[0]).toMatchObject({ gain: 1, pan: 0.75 });
  });
});

describe("piling up", () => {
  test("an avalanche of thousands of landings a step is one sound a step", () => {
    const rows = Array.from({ length: 100 }, (_, y) => `${y === 99 ? "P" : "#"}#${(y % 2 ? " " : "O").repeat(200)}`);
    const round = listen(rows).wait(20);
    expect(round.events.filter(([name]) => name === "landed").length).toBeGreaterThan(3000);
    expect(new Set(heard())).toEqual(new Set(["rockLands"]));
    expect(heard().length).toBeLessThanOrEqual(20);
  });

  test("a sound keeps its gap, unless it is much nearer than the last", () => {
    const { mixer } = liveSpeaker();
    for (const gain of [0.2, 0.3, 1, 1]) {
      mixer.request(SOUNDS.dig, { gain, pan: 0 });
      mixer.flush();
    }
    expect(effects().map(({ gain }) => gain)).toEqual([0.2, 1]);
  });

  test("when every voice is taken, news takes one over and scenery gets none", () => {
    const mixer = new Mixer(liveSpeaker().desk);
    for (const priority of [...Array(MAX_VOICES).fill(Priority.action), Priority.scenery, Priority.news]) {
      mixer.request({ ...SOUNDS.dig, priority });
      mixer.flush();
    }
    expect(effects().map(({ gain }) => gain)).toEqual([0, ...Array(MAX_VOICES).fill(1)]);
  });
});

describe("no stale or false news", () => {
  function befall({ vars }) {
    for (const variable of [DEATHS, DEATHS + 1, QUOTA_MET, OUTCOME]) vars[variable]++;
  }

  test("a prediction is not news until it is confirmed", () => {
    const { source, frame } = listen(["P2"]);
    source.confirmed = copyState(source.state);
    frame();
    befall(source.state);
    frame();
    expect(heard()).toEqual([]);
    befall(source.confirmed);
    frame();
    expect(heard()).toEqual(["exitOpens", "ownFall", "teammateFall", "won"]);
  });

  test("a snapshot brings none", () => {
    const { source, setLobby } = listen(["P2"], { lobby: { phase: "lobby", countdown: 1 } });
    source.state = source.confirmed = copyState(source.state);
    befall(source.confirmed);
    setLobby({ phase: "playing", countdown: 0, players: players(0, 1, 2) });
    expect(heard()).toEqual([]);
  });

  test("nor does a long gap between frames", () => {
    const { source, frame } = listen(["P2"]);
    befall(source.confirmed);
    frame(5000);
    expect(heard()).toEqual([]);
  });

  test.each([
    ["muted", (isMuted) => changeSettings({ isMuted })],
    ["hidden", setHidden],
  ])("while %s nothing plays and the context sleeps, and nothing is saved up", (_, setSilent) => {
    const round = listen(["PD...X"], { quota: 1 });
    const { context } = liveSpeaker();
    const noteCount = pieces()[0].tones.length;
    setSilent(true);
    round.play("rrr");
    playCue("click");
    expect([context.state, pieces()[0].tones.length]).toEqual(["suspended", noteCount]);
    setSilent(false);
    round.frame();
    expect([context.state, heard()]).toEqual(["running", []]);
    round.play("r");
    expect(heard()).toEqual(["dig"]);
  });
});

test("a touch wakes a context that a phone call has interrupted", () => {
  const { context } = liveSpeaker();
  context.state = "interrupted";
  vi.advanceTimersByTime(1000);
  playCue("sample");
  touch();
  playCue("click");
  expect([context.state, heard()]).toEqual(["running", ["click"]]);
});

describe("music", () => {
  test("it is lower in a pause, changes with the theme, and ends on closing", () => {
    const { source, sound, frame, setLobby } = listen(["P"]);
    const { gain } = pieces()[0];
    setLobby({ phase: "paused" });
    expect(pieces()[0].gain).toBeLessThan(gain / 2);
    source.state.vars[THEME] = (source.state.vars[THEME] + 1) % THEMES.length;
    frame();
    expect(pieces().map(({ gain }) => gain > 0)).toEqual([false, true]);
    sound.close();
    expect(pieces()[1].gain).toBe(0);
  });

  test("each volume at 0 stops only its own sounds", () => {
    changeSettings({ musicVolume: 0 });
    const round = listen(["P.."]).play("r");
    expect([heard(), pieces().length]).toEqual([["dig"], 0]);
    changeSettings({ musicVolume: 1, effectsVolume: 0 });
    round.play("r");
    expect([heard(), pieces().length]).toEqual([["dig"], 1]);
  });

  test.each(THEMES)("an hour of %s stays in range, and hardly a verse comes twice", (theme) => {
    const style = STYLES[theme];
    const versePulses = 8 * style.bassLine.length;
    let seed = 1;
    const pulses = compose(style, () => {
      seed = (seed * 48271) % 0x7fffffff;
      return seed / 0x7fffffff;
    });
    const verses = Array.from({ length: 3600 / (versePulses * style.pulseSeconds) }, () =>
      Array.from({ length: versePulses }, () => pulses.next().value.map(({ hz }) => hz)),
    );
    expect(verses.flat(2).filter((hz) => !(hz >= hzOf(-9) && hz <= hzOf(18)))).toEqual([]);
    expect(new Set(verses.map(String)).size).toBeGreaterThan(0.7 * verses.length);
  });

  test.each(THEMES)(
    "the patterns of %s fill their bars, and its verses end at home without the chord on B",
    (theme) => {
      const { home, bassLine, ripples, rhythms, progressions } = STYLES[theme];
      for (const ripple of ripples) expect(ripple).toHaveLength(bassLine.length);
      for (const rhythm of rhythms) expect(rhythm).toHaveLength(2 * bassLine.length);
      for (const chords of progressions) expect(chords).toMatch(new RegExp(`^[^${6 - home}]{7}0$`));
    },
  );
});
