import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { PracticeBots } from "../../client/src/sources/practice-bots.ts";

test("a bot in practice collects, answers a ping, and starts each round afresh", () => {
  const [{ level }] = cave.parse(readFileSync("tests/fixtures/levels/pair.txt", "utf8"), "pair");
  const rounds = new Rounds(new Map([["pair", level]]), gameOf, "pair");
  const match = new LocalMatch(rounds);
  const botSeats = [];
  const bots = new PracticeBots(match, () => botSeats);
  const signals = [];
  match.watchers.add({ onSignal: (seat, { kind }) => signals.push([seat, kind]) });
  const person = rounds.join();
  botSeats.push(rounds.join());
  let nowMs = 0;
  const play = (seconds) => {
    for (const untilMs = nowMs + 1000 * seconds; nowMs < untilMs; nowMs += TICK_MS / 2) {
      match.update(nowMs);
      bots.update(nowMs);
    }
    return cave.summarise(rounds.match.state);
  };

  rounds.start();
  expect(play(4).diamonds).toBe(2);
  match.signal(person, { type: "ping", kind: "here", at: 3 * level.width + 1 }, nowMs);
  expect(play(2).players[1]).toEqual({ x: 1, y: 3, state: "alive" });
  expect(signals).toEqual([
    [0, "here"],
    [1, "cheer"],
  ]);
  rounds.start();
  expect(play(4).diamonds).toBe(2);
  botSeats.pop();
  rounds.start();
  expect(play(4).diamonds).toBe(0);
});
