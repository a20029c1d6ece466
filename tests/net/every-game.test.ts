// What the network promises, in the games that it was not first written for.

import { describe, expect, test } from "vitest";
import { Button, Presence, presenceOf } from "#shared/core/input.ts";
import { MAX_RECORDED_INPUTS, TOO_LONG_TO_REPLAY } from "#shared/core/replay.ts";
import { hashState } from "#shared/core/state.ts";
import { GAMES, parseLevels } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { SimulatedRoom } from "./simulation.ts";

const SLOW = { roundTripMs: 300, jitterMs: 40 };
/** Neither can end within a test: the maze's ghost and its far coin are out of the way. */
const TEXTS = {
  maze: [
    "# game=maze lives=99",
    "#################",
    "#.......P.......#",
    "#.#####.#.#####.#",
    "#...............#",
    "#.#############.#",
    "#.......E.......#",
    "#################",
  ].join("\n"),
  well: "# game=well seed=1",
};

function tap({ controls, time }, button) {
  controls.press("key", button);
  controls.release("key");
  time.run(time.random(100, 250));
}

describe.each(Object.entries(TEXTS))("in the %s", (id, text) => {
  const [{ level }] = parseLevels(text, id);
  const placeOn = ({ state }, seat) => GAMES.get(id).summarise(state).players[seat];

  function playing(...lines) {
    const room = new SimulatedRoom(level);
    const clients = lines.map((line) => room.join(line));
    room.start();
    room.time.run(500);
    return [room, ...clients];
  }

  function expectAllAgree(room, clients) {
    room.command("pause");
    room.time.run(2000);
    expect(room.rounds.phase).toBe("paused");
    expect(clients.map(({ state }) => hashState(state))).toEqual(clients.map(() => hashState(room.state)));
  }

  test("a move shows before the server has heard of it, and the server then makes the same", () => {
    const [room, client] = playing(SLOW);
    const { x } = placeOn(room, 0);
    client.controls.press("key", Button.left);
    client.controls.release("key");
    expect(room.time.until(() => placeOn(client, 0).x < x)).toBeLessThan(SLOW.roundTripMs / 2);
    expect(placeOn(room, 0).x).toBe(x);
    room.time.until(() => placeOn(room, 0).x < x);
    expectAllAgree(room, [client]);
  });

  test("a page follows the frames until its game's rules have loaded, and then runs ahead", () => {
    const games = new Map();
    const [room, client] = playing({ ...SLOW, games });
    tap(client, Button.left);
    room.time.run(2000);
    expect(placeOn(client, 0).x).toBe(placeOn(room, 0).x);
    expect(client.state.tick).toBeLessThan(room.state.tick);
    games.set(id, GAMES.get(id));
    room.time.run(100);
    expect(client.state.tick).toBeGreaterThan(room.state.tick);
    expectAllAgree(room, [client]);
  });

  test("four players, one in line and a spectator who comes late all end on the server's state", () => {
    const [room, ...team] = playing({}, SLOW, { burstMs: 200 }, { ...SLOW, drift: 0.02 }, SLOW);
    const steer = () => tap(room.time.pick(team), room.time.pick([Button.left, Button.right, Button.up]));
    for (let count = 0; count < 20; count++) steer();
    const spectator = room.join({ ...SLOW, role: "spectator" });
    for (let count = 0; count < 20; count++) steer();
    expect([team.map(({ seat }) => seat), room.rounds.match.toReplay().inputs.length > 20]).toEqual([
      [0, 1, 2, 3, undefined],
      true,
    ]);
    expectAllAgree(room, [...team, spectator]);
  });

  test("a player who drops is away while the round goes on, and steers the same seat once back", () => {
    const [room, stayer, dropper] = playing({}, SLOW);
    dropper.disconnect();
    room.time.run(5000);
    expect([room.rounds.phase, presenceOf(room.rounds.match.inputs[1])]).toEqual(["playing", Presence.away]);
    dropper.connect();
    room.time.run(1500);
    const { x } = placeOn(room, 1);
    tap(dropper, Button.right);
    room.time.until(() => placeOn(room, 1).x > x, 1000);
    expectAllAgree(room, [stayer, dropper]);
  });
});

test("a round that outgrows a replay goes on, and its recording stops", () => {
  const [{ level }] = parseLevels(TEXTS.well, "well");
  const restless = { ...GAMES.get("well"), advance: (state) => state.tick++ };
  const match = new Match(restless, level, [0, 1, 2, 3]);
  while (match.state.tick < MAX_RECORDED_INPUTS / 4 + 100) {
    const tick = match.state.tick + 1;
    for (const seat of match.seats) match.receive(seat, { tick, held: 0, pressed: Button.left });
    match.tick();
  }
  expect(match.recording.changes.length).toBeLessThanOrEqual(MAX_RECORDED_INPUTS + 4);
  expect(() => match.toReplay()).toThrow(TOO_LONG_TO_REPLAY);
});
