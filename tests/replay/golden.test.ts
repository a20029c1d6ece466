// A replay must play the same in every later release. If one of these fails, see docs/replays.md#changing-the-rules.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Presence, presenceOf } from "#shared/core/input.ts";
import { playReplay, Replayer, resultOf, seatsOf } from "#shared/core/replay.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { GAMES } from "#shared/games/games.ts";
import { MazeEvent } from "#shared/games/maze/events.ts";
import { WellEvent } from "#shared/games/well/events.ts";
import { CHECKPOINTS, checkpointsOf, GOLDEN } from "./checkpoints.ts";
import { openFile } from "./opening.ts";

const EVENTS = { cave: CaveEvent, maze: MazeEvent, well: WellEvent };
const recorded = JSON.parse(readFileSync(CHECKPOINTS, "utf8"));
const goldens = Object.keys(recorded).map((name) => ({ name, ...openFile(`${GOLDEN}/${name}.replay`) }));

test("every golden replay has its checkpoints", () => {
  const files = readdirSync(GOLDEN).filter((file) => file.endsWith(".replay"));
  expect(files.sort()).toEqual(goldens.map(({ name }) => `${name}.replay`).sort());
});

test.each(goldens)("$name plays as it did when it was recorded", (golden) => {
  const { name, game, level, replay } = golden;
  const { play, state } = checkpointsOf(golden);
  expect(play, "the rules have changed").toBe(recorded[name].play);
  expect(resultOf(game, playReplay(game, level, replay))).toEqual(replay.result);
  expect(state, "if a variable was added or moved, `npm run golden` renews these").toBe(recorded[name].state);
});

describe.each([...GAMES])("the golden replays of the %s", (id, game) => {
  const own = goldens.filter((golden) => golden.game === game);

  test("cover every version of its rules", () => {
    const versions = Array.from({ length: game.rulesVersion }, (_, index) => index + 1);
    expect(new Set(own.map(({ replay }) => replay.rules))).toEqual(new Set(versions));
  });

  test("cover a player alone, a team, and every presence in mid-round", () => {
    const midRound = own.flatMap(({ replay }) => replay.inputs.filter(([tick]) => tick > 0));
    expect(new Set(own.map(({ replay }) => seatsOf(replay).length === 1))).toEqual(new Set([true, false]));
    expect(new Set(midRound.map(([, , input]) => presenceOf(input)))).toEqual(new Set(Object.values(Presence)));
  });

  test("cover a win and a loss", () => {
    expect(own.map(({ replay }) => replay.result.outcome)).toEqual(expect.arrayContaining(["won", "dead"]));
  });

  test("cover every kind of event", () => {
    const kinds = new Set();
    for (const { level, replay } of own) {
      for (const replayer = new Replayer(game, level, replay); !replayer.isAtEnd; ) {
        replayer.advance();
        replayer.events.forEach((kind) => void kinds.add(kind));
      }
    }
    expect(Object.keys(EVENTS[id]).filter((name) => !kinds.has(EVENTS[id][name]))).toEqual([]);
  });
});
