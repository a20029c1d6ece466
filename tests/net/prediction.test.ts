import { describe, expect, test, vi } from "vitest";
import { tickOfFrame } from "#shared/core/frame.ts";
import { Button } from "#shared/core/input.ts";
import { hashState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { MAX_LEAD_TICKS } from "#shared/net/input-buffer.ts";
import { unbundle } from "#shared/net/messages.ts";
import { HOLD_AFTER_MS, OwnKeys } from "#shared/net/own-keys.ts";
import { ServerMessage } from "#shared/net/protocol.ts";
import { correctionsOn, effectsOn, FIELD, keyDown, keyUp, movesOn, playerOn, playing, roomIn, tap } from "./players.ts";
import { FRAME_MS } from "./simulation.ts";

const STEP_MS = 4 * TICK_MS;
const FAR = { roundTripMs: 250, jitterMs: 50 };

describe.each([0, 120, 250, 600])("at a round trip of %i ms", (roundTripMs) => {
  test("a digger turns at once, moves on the next step, and is never put back", () => {
    const [room, client] = playing(FIELD, [{ roundTripMs }]);
    const corrections = correctionsOn(client);
    const turns = [];
    client.watchers.add({ onButtons: (_, { pressed }) => turns.push(pressed) });
    for (let i = 0; i < 20; i++) {
      room.time.run(room.time.random(200, 400));
      const { x } = playerOn(client);
      keyDown(client, "r");
      expect(turns.at(-1)).toBe(Button.right);
      keyUp(client, "r");
      expect(room.time.until(() => playerOn(client).x > x)).toBeLessThan(1.1 * STEP_MS + FRAME_MS);
    }
    room.time.run(1000);
    expect([corrections, playerOn(client)]).toEqual([[], playerOn(room)]);
  });

  test("a held key walks evenly, and stops where it was let go", () => {
    const [room, client] = playing(FIELD, [{ roundTripMs, jitterMs: roundTripMs / 8 }]);
    const moves = movesOn(room);
    for (let i = 0; i < 8; i++) {
      keyDown(client, "r");
      const steps = [];
      for (let cell = 0; cell < 7; cell++) {
        const { x } = playerOn(client);
        room.time.until(() => playerOn(client).x > x);
        steps.push(cave.steps(client.state) - cell);
      }
      expect(new Set(steps).size).toBe(1);
      room.time.run(room.time.random(0, STEP_MS));
      client.match.update(client.nowMs);
      keyUp(client, "r");
      const letGoAt = playerOn(client);
      room.time.run(1000);
      expect([playerOn(client), playerOn(room)]).toEqual([letGoAt, letGoAt]);
    }
    expect(moves.length).toBeGreaterThan(8 * 6);
  });
});

test("of two keys the newer wins, and letting it go returns to the older", () => {
  const [room, client] = playing(FIELD, [FAR]);
  const moves = movesOn(room);
  keyDown(client, "r");
  room.time.run(500);
  tap(client, "d", 500);
  room.time.run(500);
  keyUp(client, "r");
  room.time.run(1000);
  expect(moves.join("")).toMatch(/^r{3,4}d{3,4}r{3,4}$/);
});

test("without prediction the same tap shows a round trip later", () => {
  const [room, client] = playing(FIELD, [{ roundTripMs: 250, predicts: false }]);
  room.time.run(500);
  tap(client, "r", 0);
  expect(room.time.until(() => playerOn(client).x > 21)).toBeGreaterThan(250);
});

test("the lead follows the round trip up and down, within its limit", () => {
  const [room, client] = playing(FIELD, [{}]);
  const leadAt = (roundTripMs) => {
    client.line.roundTripMs = roundTripMs;
    room.time.run(20_000);
    return client.match.tick - room.state.tick;
  };
  for (const roundTripMs of [20, 400, 100]) {
    const spare = leadAt(roundTripMs) - roundTripMs / 2 / TICK_MS;
    expect(spare).toBeGreaterThan(-1);
    expect(spare).toBeLessThan(2.5);
    expect(client.match.clock.roundTripMs).toBeCloseTo(roundTripMs, 0);
  }
  expect(leadAt(1500)).toBeLessThanOrEqual(MAX_LEAD_TICKS + 1);
});

test.each([0.03, -0.03])("a clock that drifts by %d is kept in step, with no correction", (drift) => {
  const [room, client] = playing(FIELD, [{ roundTripMs: 120, drift }]);
  const corrections = correctionsOn(client);
  for (let i = 0; i < 200; i++) {
    tap(client, "rl"[i % 2]);
    room.time.run(250);
  }
  expect(corrections.length).toBeLessThan(4);
  expect(Math.abs(client.match.tick - room.state.tick - 4)).toBeLessThan(6);
});

test.each([
  ["on time", () => {}],
  ["held up, and so played later than predicted", (client) => client.socket.up.stall(300)],
])("each effect fires once for a move that is %s", (_, hinder) => {
  const [room, client, teammate] = playing(["PD.D.", "#####", "2...."], [FAR, FAR]);
  const effects = [client, teammate].map(effectsOn);
  room.time.run(500);
  hinder(client);
  for (const key of "rrr") {
    tap(client, key);
    tap(teammate, key);
  }
  room.time.run(2000);
  const expected = ["collected", "collected", "dug", "dug", "dug", "dug"];
  expect(effects.map((list) => list.toSorted())).toEqual([expected, expected]);
});

test("a rock that a teammate sets off falls on screen ahead of the server, in its true place", () => {
  const [room, client, teammate] = playing(["PO.", "#.2", ...Array(12).fill("# #")], [FAR, {}]);
  const rockRow = ({ state }) => cave.summarise(state).grid.findIndex((row) => /o/i.test(row));
  tap(teammate, "l");
  tap(teammate, "r");
  room.time.until(() => rockRow(client) === 8);
  const { tick } = client.state;
  expect(rockRow(room)).toBeLessThan(8);
  room.time.until(() => room.state.tick === tick);
  expect(rockRow(room)).toBe(8);
});

test("only the server declares a death", () => {
  const [room, client] = playing(["O", ...Array(6).fill(" "), "P"], [FAR]);
  const effects = effectsOn(client);
  room.time.until(() => playerOn(room).state === "down");
  expect([playerOn(client).state, effects.includes("died")]).toEqual(["alive", false]);
  room.time.run(500);
  expect([playerOn(client).state, effects.filter((name) => name === "died")]).toEqual(["down", ["died"]]);
  expect(room.summary.savedByShield).toBe(false);
});

test("a key that is held through the countdown walks from the first step, with no correction", () => {
  const room = roomIn(FIELD);
  const client = room.join(FAR);
  const corrections = correctionsOn(client);
  keyDown(client, "r");
  room.start();
  room.time.until(() => room.state.tick === 5 * 4);
  expect([playerOn(room).x, corrections]).toEqual([21 + 5, []]);
});

test("a teammate's input is passed on early to those who stand near, at once but once a tick", () => {
  const [room, mover, ...others] = playing(["P.2.......3"], [{}, {}, {}, { role: "spectator" }]);
  const heard = others.map(({ match }) => vi.spyOn(match, "receive"));
  for (const key of "udud") tap(mover, key, 0);
  room.time.run(1);
  const tipOffs = heard.map(({ mock }) => mock.calls.filter(([type]) => type === ServerMessage.tipOff).length);
  expect(tipOffs).toEqual([1, 0, 0]);
});

test("those further off hear of it within two ticks, and a cave sends a frame only for a step", () => {
  const [room, mover, far, watcher] = playing(["P.......2", "........."], [{}, {}, { role: "spectator" }]);
  const heard = [far, watcher].map(({ match }) => vi.spyOn(match, "receive"));
  const letters = ({ mock }, wanted) =>
    mock.calls.flatMap(([type, bytes]) => unbundle(type, bytes)).filter(({ type }) => type === wanted);
  room.time.until(() => room.state.tick % 4 === 0);
  tap(mover, "d", 0);
  room.time.run(2 * TICK_MS + 1);
  expect(heard.map((spy) => letters(spy, ServerMessage.tipOff).length)).toEqual([1, 0]);
  for (const key of "ududud") {
    tap(mover, key, 0);
    room.time.run(3 * TICK_MS);
  }
  for (const spy of heard) {
    const ticks = letters(spy, ServerMessage.frame).map(({ bytes }) => tickOfFrame(bytes));
    expect(new Set(ticks.map((tick) => tick % 4))).toEqual(new Set([0]));
  }
});

test("a press between two steps is seen by a spectator too", () => {
  const [room, mover, watcher] = playing(["P#"], [{}, { role: "spectator" }]);
  const presses = [];
  watcher.watchers.add({ onButtons: (seat, { pressed }) => pressed && presses.push([seat, pressed]) });
  for (let times = 0; times < 4; times++) {
    tap(mover, "r", 0);
    room.time.run(9 * TICK_MS);
  }
  expect(presses).toEqual(Array(4).fill([0, Button.right]));
});

test("two diggers who race for one cell end where the server put them", () => {
  const [room, ...clients] = playing(["P.2"], [FAR, FAR]);
  const corrections = clients.map(correctionsOn);
  room.time.run(500);
  tap(clients[0], "r", 0);
  tap(clients[1], "l", 0);
  room.time.run(1000);
  expect(corrections.flat().length).toBeGreaterThan(0);
  for (const { state } of clients) expect(state.cells).toEqual(room.state.cells);
});

test("the game never waits for a slow player", () => {
  const [room, quick, slow] = playing(FIELD, [{ roundTripMs: 20 }, { roundTripMs: 20 }]);
  slow.stall(10_000);
  tap(quick, "r", 40 * STEP_MS);
  expect(playerOn(room).x - 21).toBeGreaterThanOrEqual(39);
});

test("a pause and a retry put everyone on the server's state, and a tap right after the countdown counts", () => {
  const [room, client] = playing(FIELD, [FAR]);
  for (const [stop, go] of [
    ["pause", "resume"],
    ["pause", "start"],
  ]) {
    tap(client, "r", 1000);
    room.command(stop);
    room.time.run(1000);
    expect(hashState(client.state)).toBe(hashState(room.state));
    room.command(go);
    room.time.run(500);
    const { tick } = room.state;
    const { y } = playerOn(room);
    room.time.until(() => client.match.tick > tick);
    tap(client, "d");
    room.time.run(1000);
    expect(playerOn(room).y).toBe(y + 1);
  }
});

test("a key from rest counts as held only after a tap's time, and a turn while walking at once", () => {
  const keys = new OwnKeys();
  const press = (button, nowMs) => {
    keys.set({ held: button, pressed: button }, nowMs);
    keys.takeChange(button, nowMs);
    return keys.held;
  };
  expect([press(Button.up, 0), press(Button.right, 50)]).toEqual([0, 0]);
  expect([keys.takeChange(0, 50 + HOLD_AFTER_MS), keys.held]).toEqual([true, Button.right]);
  expect([press(Button.down, 400), keys.takeChange(0, 400 + HOLD_AFTER_MS)]).toEqual([Button.down, false]);
});
