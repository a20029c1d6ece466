// The sound modules on an empty page, with Chromium's own Web Audio.

import { fileURLToPath } from "node:url";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { setHidden, useBrowser } from "./browser.ts";

const MODULES = [
  "client/src/settings.ts",
  ...["speaker", "cues", "round-sound", "signal-sound", "desk", "mixer", "music"].map(
    (name) => `client/src/audio/${name}.ts`,
  ),
];
const GAMES = ["cave", "maze", "well"];
/** Games use the same names, so theirs are gathered in a list. */
const SOURCE = [
  ...MODULES.map((path) => `export * from "./${path}";`),
  ...GAMES.map((game) => `import * as ${game}Sounds from "./client/src/games/${game}/sounds.ts";`),
  ...GAMES.map((game) => `import { STYLES as ${game}Styles } from "./client/src/games/${game}/music-styles.ts";`),
  `export const GAMES = [${GAMES.map((game) => `{ ...${game}Sounds, STYLES: ${game}Styles }`)}];`,
].join("");

/** A script that puts all that the modules export into `audio`. */
async function bundle() {
  const root = fileURLToPath(new URL("../../", import.meta.url));
  const entry = `${root}all-audio.js`;
  const allModules = {
    name: "all-audio",
    resolveId: (id) => (id === entry ? id : undefined),
    load: (id) => (id === entry ? SOURCE : undefined),
  };
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [allModules],
    build: { write: false, lib: { entry, name: "audio", formats: ["iife"] } },
  });
  return output[0].code;
}

/** Runs in the page. Calls `onFrame` 30 times a second of sound, and measures what comes out, in dB of full scale. */
async function render(seconds, volumes, onFrame) {
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
  const [rate, warmUpSeconds] = [32_000, 0.25];
  const context = new OfflineAudioContext(3, (warmUpSeconds + seconds) * rate, rate);
  // The third channel is what a phone's speaker makes of the other two.
  const [output, sides, channels] = [
    context.createGain(),
    context.createChannelSplitter(2),
    context.createChannelMerger(3),
  ];
  output.connect(sides).connect(channels, 0, 0);
  sides.connect(channels, 1, 1);
  output.connect(new BiquadFilterNode(context, { type: "highpass", frequency: 400, Q: -3 })).connect(channels, 0, 2);
  channels.connect(context.destination);
  Object.defineProperty(context, "destination", { value: output });

  const desk = new audio.Desk(context, volumes);
  const rig = { desk, mixer: new audio.Mixer(desk), music: new audio.Music() };
  for (let frame = 0; frame < 30 * seconds - 1; frame++) {
    context.suspend(warmUpSeconds + frame / 30).then(() => {
      onFrame(rig, frame);
      rig.mixer.flush();
      context.resume();
    });
  }
  const rendered = await context.startRendering();
  const peakOf = (samples) => 20 * Math.log10(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-9));
  const [left, right, phone] = [0, 1, 2].map((channel) => rendered.getChannelData(channel));
  return { peak: Math.max(peakOf(left), peakOf(right)), phone: peakOf(phone), end: peakOf(left.subarray(-rate / 10)) };
}

describe.skipIf(!chromiumPath)("sound", () => {
  const open = useBrowser();
  let script;
  beforeAll(async () => {
    script = await bundle();
  });

  /** The set-up runs as the page's own script, since Playwright's calls count as gestures. */
  function openWith(setUp, options) {
    const content = `${script}; Object.assign(globalThis, { audio, render: ${render} }); ${setUp}`;
    return open("about:blank", { ...options, isHeard: true, prepare: (page) => page.addInitScript({ content }) });
  }

  test("every effect and every theme is audible above 400 Hz at the default volumes", async () => {
    const page = await openWith("");
    const levels = await page.evaluate(async () => {
      const { CUES, GAMES, SIGNAL_SOUNDS, settings } = audio;
      const volumes = { effects: settings().effectsVolume, music: settings().musicVolume };
      const found = [];
      const effects = GAMES.flatMap(({ SOUNDS, COIN_TUNE = [] }) => [SOUNDS, COIN_TUNE.slice(0, 2)]);
      for (const [name, sound] of [CUES, ...effects, SIGNAL_SOUNDS].flatMap(Object.entries)) {
        found.push({ name, ...(await render(1, volumes, ({ mixer }, frame) => frame || mixer.request(sound))) });
      }
      for (const [name, style] of GAMES.flatMap(({ STYLES }) => Object.entries(STYLES))) {
        found.push({ name, ...(await render(3, volumes, ({ music, desk }) => music.play(desk, style, "playing"))) });
      }
      return found;
    });
    expect(levels.filter(({ peak, phone }) => !(phone > -36 && phone > peak - 10))).toEqual([]);
  });

  test("an avalanche of every sound at full volume does not clip, and turning down silences it", async () => {
    const page = await openWith("");
    const { peak, end } = await page.evaluate(() =>
      render(5, { effects: 1, music: 1 }, ({ desk, mixer, music }, frame) => {
        const sounds = [...(frame < 45 ? [] : [audio.CUES]), ...audio.GAMES.map(({ SOUNDS }) => SOUNDS)].flatMap(
          Object.values,
        );
        for (const sound of sounds) for (let i = 0; i < 100; i++) mixer.request(sound, { gain: 1, pan: 0.75 });
        music.play(desk, audio.GAMES[0].STYLES.mine, "playing");
        if (frame === 90) desk.setVolumes({ effects: 0, music: 0 });
      }),
    );
    expect(peak).toBeGreaterThan(-9);
    expect(peak).toBeLessThan(0);
    expect(end).toBeLessThan(-80);
  });

  test("the context opens at the first touch without a warning, and sleeps while hidden", async () => {
    const page = await openWith(
      `audio.listenForGestures();
       audio.playCue("click");
       dispatchEvent(new Event("keydown"));
       globalThis.wasOpenEarly = audio.liveSpeaker() !== undefined;`,
      { hasTouch: true },
    );
    await page.touchscreen.tap(50, 50);
    expect(await page.evaluate(() => wasOpenEarly)).toBe(false);
    const context = await page.evaluateHandle(() => audio.liveSpeaker().context);
    const stateOf = () => context.evaluate(({ state }) => state);
    await expect.poll(stateOf).toBe("running");
    await setHidden(page, true);
    await expect.poll(stateOf).toBe("suspended");
    await setHidden(page, false);
    await expect.poll(stateOf).toBe("running");
    expect(page.complaints).toEqual([]);
  });

  test("a browser without Web Audio plays on in silence", async () => {
    const page = await openWith("delete globalThis.AudioContext; audio.listenForGestures();");
    await page.mouse.click(50, 50);
    const speaker = await page.evaluate(() => {
      audio.playCue("click");
      new audio.RoundSound({}, { createSoundtrack() {} }).update();
      return audio.liveSpeaker();
    });
    expect([speaker, page.complaints]).toEqual([undefined, []]);
  });
});
