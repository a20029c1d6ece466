// A room that was opened at a moment, on the simulated network.

import { describe, expect, test } from "vitest";
import { Button, EMPTY_SEAT, Presence, packInput } from "#shared/core/input.ts";
import { DRAWS } from "#shared/core/random.ts";
import { hashState } from "#shared/core/state.ts";
import { Teammates } from "#shared/games/teammates.ts";
import { NOT_TAKEN_OVER } from "#shared/net/protocol.ts";
import { SimulatedRoom } from "../net/simulation.ts";
import { levelIn, momentAt, recorded, shipped } from "./moments.ts";

const SLOW = { roundTripMs: 200, jitterMs: 20 };
const HALL = "# lives=0\n##########\n#P.......X\n#2.......#\n#3.......#\n##########";
const LEVELS = new Map([
  ["hall", levelIn(`# name="Edited since"\n${HALL}`)],
  ["after", levelIn(HALL)],
]);

function roomAt(replay, tick, levels = LEVELS) {
  const room = new SimulatedRoom(levels, 1, "invite", momentAt(replay, tick));
  room.seats = () => room.party.lobby.players.map(({ seat }) => seat);
  return room;
}

function expectAllAgree(room) {
  room.command("pause");
  room.time.run(2000);
  expect(room.clients.map(({ state }) => hashState(state))).toEqual(room.clients.map(() => hashState(room.state)));
}

describe.each(["cave/04-night-shift.4", "maze/02-clover.4", "well/02-sprint.4"])("%s", (name) => {
  const replay = shipped(name);
  const TICK = 150;
  const moment = momentAt(replay, TICK);

  test("players and spectators see the moment in the lobby, and stay in step through play and a pause", () => {
    const room = roomAt(replay, TICK);
    const clients = [room.join(SLOW), room.join(SLOW), room.join({ ...SLOW, role: "spectator" })];
    room.time.run(1500);
    expect(moment.state.vars[DRAWS]).toBeGreaterThan(0);
    expect(clients.map(({ state }) => hashState(state))).toEqual(Array(3).fill(hashState(moment.state)));
    expect(room.party.lobby).toMatchObject({ game: replay.game, phase: "lobby", takenOverAt: TICK });

    room.start();
    room.time.run(500);
    expect(clients[0].state.tick).toBeGreaterThan(room.state.tick);
    clients[0].controls.press("key", Button.left);
    clients[0].controls.release("key");
    const meantFor = clients[0].state.tick + 1;
    room.time.run(500);
    const [[pressedAt]] = room.rounds.match.toReplay().inputs.filter(([at, , input]) => at > TICK && input & 0xff00);
    expect(Math.abs(pressedAt - meantFor)).toBeLessThanOrEqual(1);
    expectAllAgree(room);
    room.command("resume");
    room.time.until(() => room.rounds.phase === "playing");
    room.time.run(300);
    expectAllAgree(room);
  });

  test("a retry returns to the moment", () => {
    const room = roomAt(replay, TICK);
    const client = room.join();
    room.start();
    room.time.run(1000);
    room.command("start");
    room.time.run(200);
    expect(room.party.lobby.countdown).toBeGreaterThan(0);
    expect([hashState(room.state), hashState(client.state)]).toEqual(Array(2).fill(hashState(moment.state)));
  });

  test("computer teammates play on from it", () => {
    const room = roomAt(replay, TICK);
    const minds = new Teammates();
    const bots = [room.join({ isBot: true }), room.join({ isBot: true })];
    room.start();
    for (const { match, seat } of bots) {
      room.time.every(16, () => {
        const turn = minds.at(replay.game, seat).play(match.state, room.seats());
        if (turn) match.press(turn.buttons, bots.find((bot) => bot.match === match).nowMs);
      });
    }
    const before = room.summary.diamonds;
    room.time.until(() => room.summary.diamonds > before);
    expect(room.summary.diamonds).toBeGreaterThan(before);
  });
});

describe("the seats", () => {
  // Seat 0 gives up, and seat 5 comes and goes, so that only 1 and 2 are alive. Nobody has a life to come back with.
  const quiet = recorded(`# lives=0\n${"#".repeat(20)}\n#P...2...3...4.5.6.X\n${"#".repeat(20)}`, ["."], 30);
  const here = packInput(Presence.here);
  const inputs = [
    [0, 0, here],
    [1, 0, packInput(Presence.here, Button.secondary, Button.secondary)],
    [1, 1, here],
    [1, 2, here],
    [1, 5, here],
    [20, 5, EMPTY_SEAT],
  ];
  const replay = { ...quiet, inputs };

  test("go to the living, the fallen, those that were left and then the rest", () => {
    const room = roomAt(replay, 100);
    for (let i = 0; i < 5; i++) room.join();
    expect(room.seats()).toEqual([1, 2, 0, 5, 3]);
    room.start();
    room.time.run(500);
    const states = room.seats().map((seat) => room.summary.players[seat].state);
    expect(states).toEqual(["alive", "alive", "down", "alive", "alive"]);
  });

  test("cannot be chosen", () => {
    const room = roomAt(replay, 100);
    room.party.join({ sessionId: "picky" }, { role: "player", token: "picky", seat: 0 });
    room.party.obey({ sessionId: "picky" }, { type: "sit", seat: 7 });
    expect(room.seats()).toEqual([1]);
  });

  test("close up when someone leaves the lobby, and at a retry", () => {
    const room = roomAt(replay, 100);
    const [first, second, third, fourth] = [room.join(), room.join(), room.join(), room.join()];
    first.disconnect({ isGoodbye: true });
    room.start();
    expect([second.seat, third.seat, fourth.seat]).toEqual([2, 0, 1]);
    second.disconnect({ isGoodbye: true });
    expect(room.seats()).toEqual([0, 1]);
    room.command("start");
    room.time.run(100);
    expect([third.seat, fourth.seat]).toEqual([2, 1]);
  });

  test("that nobody took wait for a latecomer", () => {
    const room = roomAt(replay, 100);
    room.join();
    room.start();
    room.time.run(500);
    expect(room.summary.players[2].state).toBe("down");
    expect(room.join().seat).toBe(2);
    room.time.run(500);
    expect(room.summary.players[2].state).toBe("alive");
  });
});

test("a tap that was queued before the moment kills nobody", () => {
  const text = "# lives=0 enemy_speed=99\n######\n#XDPE#\n######";
  const replay = recorded(text, ["r"], 30);
  expect(replay.result.outcome).toBe("dead");
  const room = roomAt(replay, 2);
  room.join();
  room.start();
  room.time.run(1000);
  expect(room.summary.players[0].state).toBe("alive");
});

test("in a well with a line, turns change only after real play, however late the moment", () => {
  const room = roomAt(recorded("# game=well seed=1", [".", ".", ".", "."], 400), 400);
  const [, , , , fifth] = Array.from({ length: 5 }, () => room.join());
  room.start();
  room.time.run(2000);
  room.command("start");
  expect(fifth.player).toBeUndefined();
  room.time.run(13_000);
  room.command("start");
  expect(fifth.player).toBeDefined();
  expect([room.seats().toSorted(), room.state.tick]).toEqual([[0, 1, 2, 3], 400]);
});

test("the house rules are the replay's, and a change waits until the moment is left", () => {
  const room = roomAt(recorded(HALL, ["...."], 4, { friendlyStun: true }), 8);
  room.join();
  room.command("houseRules", { friendlyStun: false });
  expect(room.party.lobby).toMatchObject({ friendlyStun: true, hasNewRules: false });
  expect(room.rounds.match.toReplay().houseRules).toEqual({ friendlyStun: true });
  room.command("pick", { level: "after" });
  expect(room.rounds.match.toReplay().houseRules).toEqual({ friendlyStun: false });
});

describe("the moment is left", () => {
  const won = recorded("# diamonds=1\n####\n#PDX\n####", ["rr"], 30);

  test("by picking a level, which is then as it is today", () => {
    const room = roomAt(won, 1);
    room.join();
    room.command("pick", { level: "no such level" });
    expect(room.party.lobby).toMatchObject({ levelName: "Sketch", takenOverAt: 1 });
    room.command("pick", { level: "hall" });
    expect(room.party.lobby).toMatchObject({ levelName: "Edited since", takenOverAt: NOT_TAKEN_OVER });
    expect([room.state.tick, room.rounds.match.toReplay().takenOverAt]).toEqual([0, undefined]);
  });

  test("by going on to the next", () => {
    const room = roomAt(won, 5);
    const { controls } = room.join();
    room.start();
    controls.press("key", Button.right);
    room.time.until(() => room.rounds.phase === "ended");
    room.command("next");
    expect(room.party.lobby).toMatchObject({ level: "after", takenOverAt: NOT_TAKEN_OVER });
  });
});
