import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playReplay, resultOf } from "#shared/core/replay.ts";
import { parseReplay } from "#shared/core/replay-file.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { replaysOf } from "../campaign/replays.ts";

const problems = [];
const catalogue = loadCatalogue(["levels"], (line) => problems.push(line));

test("the shipped levels load without an error or a warning", () => {
  expect(problems).toEqual([]);
  expect(catalogue.size).toBeGreaterThanOrEqual(5);
});

describe.each([...catalogue])("%s", (id, level) => {
  const game = gameOf(level);
  const { isEndless } = level;

  test.each(replaysOf(id, level))(
    `is ${isEndless ? "played out" : "won"} by its replay for $players`,
    ({ path, players }) => {
      const { replay } = parseReplay(readFileSync(path, "utf8"));
      const seats = new Set(replay.inputs.map(([, seat]) => seat));
      expect([replay.level.text, replay.seed, seats.size]).toEqual([level.text, level.seed, players]);
      expect(resultOf(game, playReplay(game, level, replay))).toEqual({
        ...replay.result,
        outcome: isEndless ? "dead" : "won",
      });
    },
  );

  test("lets a full team in, and gives it five seconds to look around", () => {
    const seats = [...Array(game.maxSeats).keys()];
    const match = new Match(game, level, seats);
    for (let step = 0; match.state.tick <= 150; step++) {
      playMoves(match, [], step);
      expect(game.summarise(match.state).players.map(({ state }) => state)).toEqual(seats.map(() => "alive"));
    }
  });
});
