import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { gameOf } from "#shared/games/games.ts";
import { COUNTDOWN_BEAT_TICKS, COUNTDOWN_TICKS, Rounds } from "#shared/net/rounds.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";

const catalogue = loadCatalogue([FIXTURE_LEVELS], () => {});

function run(rounds, ticks) {
  for (let i = 0; i < ticks; i++) rounds.tick();
  return rounds;
}

function playing(level = "pair") {
  const rounds = new Rounds(catalogue, gameOf, level);
  rounds.join();
  rounds.start();
  return run(rounds, COUNTDOWN_TICKS);
}

const placeOf = ({ match }) => match.game.summarise(match.state).players[0];

test("a round starts after 3, 2, 1, which takes under two seconds", () => {
  const rounds = new Rounds(catalogue, gameOf, "pair");
  rounds.join();
  rounds.start();
  const counts = [];
  for (; rounds.phase === "lobby"; rounds.tick()) counts.push(rounds.countdown);
  expect([...new Set(counts)]).toEqual([3, 2, 1]);
  expect(counts.length).toBeLessThan(2 * TICKS_PER_SECOND);
  expect([rounds.phase, rounds.match.state.tick]).toEqual(["playing", 0]);
});

test("a press during the countdown is not saved up, but a held key walks at once", () => {
  const walk = (held) => {
    const rounds = new Rounds(catalogue, gameOf, "pair");
    rounds.join();
    rounds.start();
    rounds.receive(0, { tick: 0, held, pressed: Button.right });
    return placeOf(run(rounds, COUNTDOWN_TICKS + 4)).x;
  };
  expect([walk(0), walk(Button.right)]).toEqual([1, 2]);
});

test("a pause stops the clock, and play resumes after a countdown", () => {
  const rounds = run(playing(), 10);
  rounds.pause();
  expect([rounds.needsTicks, run(rounds, 100).match.state.tick]).toEqual([false, 10]);
  rounds.resume();
  expect(run(rounds, COUNTDOWN_TICKS + 1).match.state.tick).toBe(11);
});

test("a round that nobody attends waits for someone, and then goes on after one beat", () => {
  const rounds = run(playing(), 10);
  rounds.setAttended(false);
  expect([rounds.phase, rounds.needsTicks]).toEqual(["paused", false]);
  rounds.setAttended(true);
  expect(run(rounds, COUNTDOWN_BEAT_TICKS + 1).match.state.tick).toBe(11);
});

test("a newcomer does not end the leader's pause", () => {
  const rounds = playing();
  rounds.pause();
  rounds.setAttended(false);
  rounds.setAttended(true);
  expect(rounds.needsTicks).toBe(false);
});

test("a countdown that everyone leaves is called off", () => {
  const rounds = playing();
  rounds.start();
  rounds.setAttended(false);
  expect([rounds.phase, rounds.needsTicks]).toEqual(["lobby", false]);
});

test("`next` does nothing in mid-round or after the last level", () => {
  const first = playing();
  first.next();
  expect([first.levelId, first.phase]).toEqual(["pair", "playing"]);

  const last = playing("zero-quota");
  last.receive(0, { tick: 0, held: Button.right, pressed: Button.right });
  run(last, 10).next();
  expect([last.levelId, last.phase]).toEqual(["zero-quota", "ended"]);
});

test("the difficulty carries over to the next cave, also through one that has none", () => {
  const catalogue = loadCatalogue(["tests/fixtures/levels", "tests/fixtures/sets"], () => {});
  const rounds = new Rounds(catalogue, gameOf, "sampler/0", 3);
  const picks = [["pair"], ["sampler/2"], ["sampler/2", 1]];
  expect(picks.map((pick) => rounds.pick(...pick) ?? rounds.match.level.difficulty)).toEqual([1, 3, 1]);
});

test("`next` and a retry stop in the lobby of a cave that needs more diggers, from where it can be started anyway", () => {
  const forTwo = { ...catalogue.get("pair"), players: { min: 2, max: 8 } };
  const rounds = new Rounds(
    new Map([
      ["first", catalogue.get("zero-quota")],
      ["second", forTwo],
    ]),
    gameOf,
    "first",
  );
  rounds.join();
  rounds.start();
  run(rounds, COUNTDOWN_TICKS).receive(0, { tick: 0, held: Button.right, pressed: Button.right });
  run(rounds, 10).next();
  expect(rounds.lobby).toMatchObject({ level: "second", phase: "lobby", countdown: 0, minPlayers: 2 });
  rounds.start();
  expect(run(rounds, COUNTDOWN_TICKS).phase).toBe("playing");
  rounds.start();
  expect([rounds.phase, rounds.countdown]).toEqual(["lobby", 0]);
});
