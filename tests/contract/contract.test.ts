// What every game must do, so that rooms, sync and replays work for it without knowing it.

import { deepEqual, equal } from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Events } from "#shared/core/events.ts";
import { applyFrame, decodeSnapshot, encodeSnapshot, FrameEncoder } from "#shared/core/frame.ts";
import { ALL_BUTTONS, EMPTY_SEAT, heldOf, Presence, packInput, presenceOf, pressedOf } from "#shared/core/input.ts";
import { atDifficulty } from "#shared/core/level.ts";
import { playReplay, resultOf } from "#shared/core/replay.ts";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { copyState, hashState } from "#shared/core/state.ts";
import { GAMES } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";

const LEVELS = [...loadCatalogue(["levels", "tests/fixtures/sets"], () => {}).values()].flatMap((level) => [
  level,
  ...level.harder.slice(-1),
]);

function eventsOf({ events }) {
  const list = [];
  events.forEach((...event) => {
    list.push(event);
  });
  return list;
}

describe.each([...GAMES])("%s", (id, game) => {
  const seat = fc.nat(game.maxSeats - 1);
  const action = fc.record({
    seat,
    kind: fc.constantFrom("leave", "join", "join", "drop", "return", ...Array(20).fill("press")),
    buttons: fc.nat(ALL_BUTTONS),
    ticks: fc.nat(8),
  });
  const rounds = fc.record({
    level: fc.constantFrom(...LEVELS.filter((level) => level.game === id)),
    seats: fc.uniqueArray(seat, { minLength: 1 }),
    seed: fc.integer(),
    actions: fc.array(action, { minLength: 60, maxLength: 150 }),
  });
  const forAnyRound = (holds) => fc.assert(fc.property(rounds, holds), { seed: 1, numRuns: 40 });
  const begin = ({ level, seats, seed }) => new Match(game, level, seats, seed);

  /** `afterTick` runs a great many times, so it checks with `assert`, which is far quicker than `expect`. */
  function play(match, { actions }, afterTick = () => {}) {
    for (const { seat, kind, buttons, ticks } of actions) {
      if (kind === "leave") match.leave(seat);
      else if (kind === "join") match.join();
      else if (kind !== "press") match.setAway(seat, kind === "drop");
      else match.receive(seat, { tick: match.state.tick, held: buttons, pressed: buttons });
      for (let i = 0; i < ticks && !match.isOver; i++) {
        match.tick();
        afterTick();
      }
    }
    return match;
  }

  test("the same inputs give the same hash, and other inputs another", () => {
    forAnyRound((round) => {
      const hash = hashState(play(begin(round), round).state);
      const idle = { actions: round.actions.map((each) => ({ ...each, buttons: 0 })) };
      expect(hashState(play(begin(round), idle).state)).not.toBe(hash);
      expect(hashState(play(begin(round), round).state)).toBe(hash);
    });
  });

  test("saving and restoring at every tick changes nothing", () => {
    forAnyRound((round) => {
      const match = begin(round);
      let saved = copyState(match.state);
      play(match, round, () => {
        game.advance(saved, match.inputs, new Events(saved));
        equal(hashState(saved), hashState(match.state));
        saved = copyState(match.state);
      });
    });
  });

  test("nor does clearing the memo at every tick", () => {
    forAnyRound((round) => {
      const match = begin(round);
      const forgetful = copyState(match.state);
      play(match, round, () => {
        forgetful.memo.fill(0);
        game.advance(forgetful, match.inputs, new Events(forgetful));
        equal(hashState(forgetful), hashState(match.state));
      });
    });
  });

  test("frames rebuild the state, the inputs and the events, from a snapshot at any tick", () => {
    forAnyRound((round) => {
      const match = begin(round);
      const encoder = new FrameEncoder(match);
      const copies = [decodeSnapshot(encodeSnapshot(match))];
      play(match, round, () => {
        const frame = encoder.nextFrame();
        for (const copy of copies) {
          if (frame) applyFrame(copy, frame);
          equal(hashState({ ...copy.state, tick: match.state.tick }), hashState(match.state));
        }
        const { state, inputs } = match;
        const sent = frame
          ? [copies[0].state.tick, [...copies[0].inputs], eventsOf(copies[0])]
          : [state.tick, [...inputs], []];
        deepEqual(sent, [state.tick, [...inputs], eventsOf(match)]);
        if (state.tick % 97 === 0) copies[1] = decodeSnapshot(encodeSnapshot(match));
      });
    });
  });

  test("a replay, written and read again, reaches its recorded result", () => {
    forAnyRound((round) => {
      const match = play(begin(round), round);
      const { replay } = parseReplay(formatReplay(match.toReplay()));
      const state = playReplay(
        game,
        atDifficulty(game.parse(replay.level.text, replay.level.name)[0].level, replay.level.difficulty),
        replay,
      );
      expect(hashState(state)).toBe(hashState(match.state));
      expect(resultOf(game, state)).toEqual(replay.result);
    });
  });

  test("a shield changes nothing until it stops a death, and no shielded player dies", () => {
    let deathsStopped = 0;
    forAnyRound((round) => {
      const match = begin(round);
      let before = copyState(match.state);
      let was = game.summarise(before);
      play(match, round, () => {
        const shielded = match.inputs.map(
          (input) =>
            input &&
            packInput(
              presenceOf(input) === Presence.away ? Presence.away : Presence.shielded,
              heldOf(input),
              pressedOf(input),
            ),
        );
        game.advance(before, shielded, new Events(before));
        const [predicted, real] = [before, match.state].map(game.summarise);
        const isLost = ({ state }, seat) =>
          state === "down" && was.players[seat].state === "alive" && shielded[seat] !== EMPTY_SEAT;
        if (real.players.some(isLost)) deathsStopped++;
        deepEqual(predicted.players.filter(isLost), []);
        if (!predicted.savedByShield) deepEqual(predicted, real);
        was = real;
        before = copyState(match.state);
      });
    });
    expect(deathsStopped).toBeGreaterThan(10);
  });

  test("an outcome never changes once there is one, and a round that is over stands still", () => {
    const match = begin({ level: LEVELS.find((level) => level.game === id), seats: [0], seed: 1 });
    while (game.outcome(match.state) === "playing") match.tick();
    const outcome = game.outcome(match.state);
    while (!match.isOver) match.tick();
    const hash = hashState(match.state);
    game.advance(match.state, match.inputs, match.events);
    expect([game.outcome(match.state), hashState(match.state)]).toEqual([outcome, hash]);
  });
});
