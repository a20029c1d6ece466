import { describe, expect, test } from "vitest";
import { Presence, packInput } from "#shared/core/input.ts";
import { hashState } from "#shared/core/state.ts";
import { ReplaySource, SPEEDS } from "../../client/src/sources/replay.ts";
import { atEveryTick, openFile, SHIPPED } from "./opening.ts";

const FRAME_MS = 10;

/** A source on a clock that moves only when frames are drawn. */
function projectorFor(opened) {
  let nowMs = 0;
  const source = new ReplaySource(opened, () => nowMs);
  source.update();
  const run = (ms = FRAME_MS) => {
    for (const untilMs = nowMs + ms; nowMs < untilMs; source.update()) nowMs += FRAME_MS;
  };
  return { source, run };
}

test.each(SPEEDS)("at speed %d the ticks and the picture's clock keep pace with each other", (speed) => {
  const { source, run } = projectorFor(openFile(SHIPPED[1]));
  const dueTimes = [];
  source.watchers.add({ onTick: (_, ageMs) => dueTimes.push(Math.round(3 * (source.clock.nowMs - ageMs))) });
  source.setSpeed(speed);
  run(410);
  expect(source.tick).toBe(Math.floor(12.3 * speed));
  expect(dueTimes).toEqual(dueTimes.map((_, index) => 100 * (index + 1)));
  expect(source.clock.isRacing).toBe(speed > 1);
});

test("it pauses, ends, and starts over when played again", () => {
  const { source, run } = projectorFor(openFile(SHIPPED[0]));
  const lastTick = source.opened.replay.result.ticks;
  source.pause();
  run(500);
  expect([source.tick, source.lobby.phase]).toEqual([0, "paused"]);
  source.seek(lastTick - 3);
  source.play();
  run(500);
  expect([source.tick, source.lobby.phase]).toEqual([lastTick, "ended"]);
  source.play();
  run();
  expect([source.tick, source.lobby.phase]).toEqual([0, "playing"]);
});

test("a seek gives a new state, and tells of nothing that it passes", () => {
  const { source, run } = projectorFor(openFile(SHIPPED[0]));
  const [before, heard] = [source.state, []];
  source.watchers.add({ onTick: () => heard.push("tick"), onEvent: () => heard.push("event") });
  source.seek(150);
  run();
  expect(source.state).not.toBe(before);
  expect([source.tick, heard, source.clock.isRacing]).toEqual([150, [], true]);
});

describe.each(SHIPPED)("%s", (path) => {
  test("a single step is one of the game's, on and back", () => {
    const opened = openFile(path);
    const [hashes, steps] = [atEveryTick(opened), atEveryTick(opened, opened.game.steps)];
    const { source, run } = projectorFor(opened);
    source.seek(121);
    run();
    const step = steps[121];
    for (const [way, wanted] of [1, 2, 1, 0, -1, 0].map((offset, i) => [
      i < 2 || i > 4 ? "stepOn" : "stepBack",
      offset,
    ])) {
      source[way]();
      run(100);
      expect(hashState(source.state)).toBe(hashes[steps.indexOf(step + wanted)]);
    }
  });
});

test("the players are whoever had the seats at that moment", () => {
  const [here, away] = [packInput(Presence.here), packInput(Presence.away)];
  const inputs = [
    [0, 0, here],
    [0, 2, here],
    [10, 0, away],
    [20, 0, 0],
    [30, 0, here],
  ];
  const crew = [
    { tick: 0, seat: 0, name: "Ada", bot: false },
    { tick: 30, seat: 0, name: "Cog", bot: true },
  ];
  const { source, run } = projectorFor(openFile(SHIPPED[0], { inputs, crew }));
  const playersAt = (tick) => {
    source.seek(tick);
    run();
    return source.lobby.players.map(
      ({ name, isAway, isBot }) => `${name}${isAway ? " away" : ""}${isBot ? " bot" : ""}`,
    );
  };
  expect([30, 20, 10, 0].map(playersAt)).toEqual([
    ["Cog bot", "Player 3"],
    ["Player 3"],
    ["Ada away", "Player 3"],
    ["Ada", "Player 3"],
  ]);
});
