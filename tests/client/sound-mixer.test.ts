// Effects never pile up into noise.

import { expect, test, vi } from "vitest";
import { MAX_VOICES, Mixer, Priority } from "../../client/src/audio/mixer.ts";
import { liveSpeaker } from "../../client/src/audio/speaker.ts";
import { SOUNDS } from "../../client/src/games/cave/sounds.ts";
import { effects, heard, listen } from "./sound-rig.ts";

vi.mock("../../client/src/audio/desk.ts", () => import("./sound-desk.ts"));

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
