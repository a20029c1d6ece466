// When the audio context sleeps and wakes.

import { expect, test, vi } from "vitest";
import { playCue } from "../../client/src/audio/cues.ts";
import { liveSpeaker } from "../../client/src/audio/speaker.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { heard, listen, pieces, setHidden, touch } from "./sound-rig.ts";

vi.mock("../../client/src/audio/desk.ts", () => import("./sound-desk.ts"));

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

test("a touch wakes a context that a phone call has interrupted", () => {
  const { context } = liveSpeaker();
  context.state = "interrupted";
  vi.advanceTimersByTime(1000);
  playCue("sample");
  touch();
  playCue("click");
  expect([context.state, heard()]).toEqual(["running", ["click"]]);
});
