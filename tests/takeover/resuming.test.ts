import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALL_BUTTONS, Button, EMPTY_SEAT, Presence, packInput } from "#shared/core/input.ts";
import { MAX_RECORDED_INPUTS, playReplay, resultOf } from "#shared/core/replay.ts";
import { hashState } from "#shared/core/state.ts";
import { GAMES } from "#shared/games/games.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { Match } from "#shared/net/match.ts";
import { MAX_EARLIER_CREW } from "#shared/net/moment.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { momentAt, recorded } from "./moments.ts";

const LEVELS = [...loadCatalogue(["levels", "tests/fixtures/sets"], () => {}).values()].flatMap((level) => [
  level,
  ...level.harder.slice(-1),
]);

function expectToPlayAgain(match) {
  const { game, level, replay } = openReplay(match.toReplay());
  const state = playReplay(game, level, replay);
  expect([hashState(state), resultOf(game, state)]).toEqual([hashState(match.state), replay.result]);
}

describe.each([...GAMES])("%s", (id, game) => {
  const seat = fc.nat(game.maxSeats - 1);
  const seats = fc.uniqueArray(seat, { minLength: 1 });
  const action = fc.record({
    seat,
    kind: fc.constantFrom("leave", "join", "drop", ...Array(20).fill("press")),
    buttons: fc.nat(ALL_BUTTONS),
    ticks: fc.nat(8),
  });
  const actions = fc.array(action, { minLength: 30, maxLength: 80 });
  const rounds = fc.record({
    level: fc.constantFrom(...LEVELS.filter((level) => level.game === id)),
    seats,
    seed: fc.integer(),
    friendlyStun: fc.boolean(),
    actions,
    percent: fc.nat(100),
  });
  const SEEDED = { seed: 1, numRuns: 20 };
  const begin = ({ level, seats, seed, friendlyStun }) => new Match(game, level, seats, seed, { friendlyStun });
  const shareOf = (match, percent) => Math.floor((match.state.tick * percent) / 100);

  function play(match, actions) {
    for (const { seat, kind, buttons, ticks } of actions) {
      if (kind === "leave") match.leave(seat);
      else if (kind === "join") match.join();
      else if (kind === "drop") match.setAway(seat, true);
      else match.receive(seat, { tick: match.state.tick, held: buttons, pressed: buttons });
      for (let i = 0; i < ticks; i++) match.tick();
    }
    return match;
  }

  test("any tick of a replay, resumed with the same inputs, reaches the same end by the same replay", () => {
    const holds = (round) => {
      const original = play(begin(round), round.actions);
      const replay = original.toReplay();
      const tick = shareOf(original, round.percent);

      // The inputs as they were applied, which no key press could be sure to repeat.
      const recordedInput = (seat, at) => {
        const [changedAt, , input = EMPTY_SEAT] = replay.inputs.findLast(([t, s]) => s === seat && t <= at) ?? [];
        return changedAt === at ? input : input & ~packInput(0, 0, ALL_BUTTONS);
      };
      const match = Match.takeOver(game, momentAt(replay, tick), [...Array(game.maxSeats).keys()]);
      for (const seat of match.seats) match.buffers[seat].take = (at) => recordedInput(seat, at);
      while (match.state.tick < replay.result.ticks) match.tick();

      expect(hashState(match.state)).toBe(hashState(original.state));
      expect(match.toReplay()).toEqual({ ...replay, crew: [], takenOverAt: tick });
    };
    fc.assert(fc.property(rounds, holds), SEEDED);
  });

  test("with another team and other inputs, twice over, the replay is whole from tick 0", () => {
    const holds = (round, heirs) => {
      let match = play(begin(round), round.actions);
      for (const heir of heirs) {
        const tick = shareOf(match, heir.percent);
        match = play(Match.takeOver(game, momentAt(match.toReplay(), tick), heir.seats), heir.actions);
        expect(match.toReplay().takenOverAt).toBe(tick);
        expectToPlayAgain(match);
      }
    };
    const heir = fc.record({ seats, actions, percent: fc.nat(100) });
    fc.assert(fc.property(rounds, fc.tuple(heir, heir), holds), SEEDED);
  });
});

const cave = GAMES.get("cave");
const HALL = "############\n#P.........X\n#2.........#\n############";

test("the first tick lets go of held keys, and empties the seats that nobody took", () => {
  const replay = recorded(HALL, ["....", "...."]);
  const holding = { ...replay, inputs: [...replay.inputs, [5, 0, packInput(Presence.here, Button.right)]] };
  const match = Match.takeOver(cave, momentAt(holding, 8), [0]);
  for (let i = 0; i < 20; i++) match.tick();
  expect(match.toReplay().inputs.slice(holding.inputs.length)).toEqual([
    [9, 0, packInput(Presence.here)],
    [9, 1, EMPTY_SEAT],
  ]);
  expect(cave.summarise(match.state).grid.slice(1, 3)).toEqual(["# P........X", "# .........#"]);
});

test("the earlier crew is kept up to the moment, and so is the version of the rules", () => {
  const crew = [0, 8, 9].map((tick) => ({ tick, seat: 0, name: `From ${tick}`, bot: false }));
  const moment = momentAt({ ...recorded(HALL, ["...."]), crew }, 8);
  const match = Match.takeOver({ ...cave, rulesVersion: cave.rulesVersion + 1 }, moment, [0]);
  expect(match.toReplay()).toMatchObject({ crew: crew.slice(0, 2), rules: cave.rulesVersion });
});

test("of a long earlier crew, the latest are kept", () => {
  const crew = Array.from({ length: MAX_EARLIER_CREW + 1 }, (_, i) => ({ tick: 0, seat: 0, name: `${i}`, bot: false }));
  expect(momentAt({ ...recorded(HALL, ["."]), crew }, 1).crew).toEqual(crew.slice(1));
});

test("the earlier inputs count towards what a replay can hold", () => {
  const moment = momentAt(recorded(HALL, ["...."]), 8);
  const fits = (count) => Match.takeOver(cave, { ...moment, changes: new Int32Array(3 * count) }, [0]).fitsInReplay;
  expect([fits(MAX_RECORDED_INPUTS - 1), fits(MAX_RECORDED_INPUTS + 1)]).toEqual([true, false]);
});
