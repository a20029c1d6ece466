// Each scene of How to play must show what its words say.

import { expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { DEATHS, PUSHES } from "#shared/games/cave/variables.ts";
import { LESSONS } from "../../client/src/games/cave/lessons.ts";
import { DemoSource } from "../../client/src/sources/demo.ts";

/** Plays a scene until it starts over. */
function played(demo) {
  const source = new DemoSource(demo);
  const { state } = source;
  const events = new Set();
  source.watchers.add({ onEvent: (kind) => events.add(Object.keys(CaveEvent)[kind]) });
  for (let nowMs = 0; source.state === state && nowMs < 20_000; nowMs += 16) source.update(nowMs);
  expect(source.state).not.toBe(state);
  const { vars } = state;
  const { diamonds, players } = cave.summarise(state);
  const deaths = vars[DEATHS] + vars[DEATHS + 1];
  return { events: [...events], outcome: cave.outcome(state), diamonds, deaths, pushes: vars[PUSHES], players };
}

test.each([
  ["dig", { outcome: "won", diamonds: 2 }],
  ["fall", { outcome: "dead" }],
  ["push", { pushes: 2, deaths: 0, events: expect.arrayContaining(["landed"]) }],
  ["grab", { diamonds: 2, deaths: 0, players: expect.arrayContaining([{ x: 4, y: 2, state: "alive" }]) }],
  ["fight", { diamonds: 1, deaths: 0, events: expect.arrayContaining(["exploded"]) }],
  ["team", { diamonds: 1, deaths: 0, events: expect.arrayContaining(["landed"]) }],
  ["rescue", { deaths: 1, events: expect.arrayContaining(["floated", "rescued"]) }],
  ["plate", { diamonds: 1, deaths: 0, events: expect.arrayContaining(["pressed", "doorOpened"]) }],
  ["heavy", { pushes: 3, deaths: 0, events: expect.arrayContaining(["strained", "landed"]) }],
])("%s", (name, expected) => {
  expect(played(LESSONS[name])).toMatchObject(expected);
});
