import { expect, test } from "vitest";
import { heldOf } from "#shared/core/input.ts";
import { hashState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { AWAY_AFTER_MS, SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import { LEND_LEAD_AFTER_MS } from "../../server/src/rooms/member.ts";
import { effectsOn, FIELD, keyDown, keyUp, movesOn, playerOn, playing, roomIn, tap } from "./players.ts";

const LINE = { roundTripMs: 120, jitterMs: 30 };
/** The second digger can let a rock fall on the first. */
const TRAP = ["O#", ".2", " #", "P#"];
/** Fireflies that circle for ever, so that every step sends a large frame. */
const BUSY = [
  "P2".padEnd(60, "."),
  "#".repeat(60),
  ...Array(6)
    .fill(["< #".repeat(20), "  #".repeat(20), "#".repeat(60)])
    .flat(),
];

const isAway = (room, seat = 0) => room.party.lobby.players.find((player) => player.seat === seat).isAway;

function springTrap(room, teammate) {
  tap(teammate, "l");
  tap(teammate, "r");
  room.time.run(1500);
}

/** A list that grows by how many ticks each drawn frame is past the one before. */
function stridesOn(client) {
  const strides = [];
  let ticks = 0;
  client.watchers.add({ onTick: () => ticks++ });
  client.onDraw = () => {
    strides.push(ticks);
    ticks = 0;
  };
  return strides;
}

test("a player who goes silent stops within 500 ms, and is away after three seconds", () => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  keyDown(client, "r");
  room.time.run(1000);
  client.stall(Infinity);
  const stoppedMs = room.time.until(() => heldOf(room.rounds.match.inputs[0]) === 0);
  expect(stoppedMs).toBeLessThanOrEqual(500);
  const awayMs = stoppedMs + room.time.until(() => isAway(room));
  expect(awayMs).toBeGreaterThan(AWAY_AFTER_MS - 300);
  expect(awayMs).toBeLessThanOrEqual(AWAY_AFTER_MS + TICK_MS);
});

test("a player who is away is shielded, and the round knows when that saved them", () => {
  const [room, client, teammate] = playing(TRAP, [LINE, LINE]);
  client.stall(Infinity);
  room.time.run(4000);
  expect(room.summary.savedByShield).toBe(false);
  springTrap(room, teammate);
  expect([playerOn(room).state, room.summary.savedByShield]).toEqual(["alive", true]);
});

test("standing still earns no shield, and nor does closing the socket before three seconds are up", () => {
  for (const idle of [(client) => client.time.run(60_000), (client) => client.disconnect()]) {
    const [room, client, teammate] = playing(TRAP, [LINE, LINE]);
    idle(client);
    springTrap(room, teammate);
    expect([playerOn(room).state, room.summary.savedByShield]).toEqual(["down", false]);
  }
});

test("the shield ends with the first key after coming back, or two seconds later", () => {
  for (const comeBack of [(client) => tap(client, "d"), (client) => client.time.run(2000)]) {
    const [room, client, teammate] = playing(TRAP, [LINE, LINE]);
    client.stall(4000);
    room.time.run(4300);
    comeBack(client);
    springTrap(room, teammate);
    expect(playerOn(room).state).toBe("down");
  }
});

test("a seat is held for two minutes, for whoever shows its token", () => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  tap(client, "r");
  room.time.run(500);
  const before = room.party.lobby.players[0];
  client.disconnect();
  room.time.run(SEAT_HOLD_MS - 1000);
  expect(room.join().seat).toBe(2);
  client.connect();
  room.time.run(500);
  expect(room.party.lobby.players[0]).toEqual({ ...before, socketId: client.socket.sessionId });
  expect(playerOn(client)).toEqual({ x: 22, y: 8, state: "alive" });

  client.disconnect();
  expect(room.time.until(() => !room.party.roster.withToken(client.token), 2 * SEAT_HOLD_MS)).toBeGreaterThanOrEqual(
    SEAT_HOLD_MS,
  );
});

test("a goodbye frees the seat at once", () => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  client.disconnect({ isGoodbye: true });
  expect(room.party.lobby.players).toMatchObject([{ seat: 1, leads: true }]);
});

test("a new socket takes the seat from one that still looks alive, whose inputs then count for nothing", () => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  const moves = movesOn(room);
  const old = client.socket;
  client.stall(500);
  tap(client, "u");
  client.connect();
  room.time.run(300);
  tap(client, "r");
  room.time.run(1000);
  expect([room.dismissed, moves]).toEqual([[old.sessionId], ["r"]]);
  room.party.part(old, true);
  expect(room.party.roster.attendingHumans.map(({ seat }) => seat)).toEqual([0, 1]);
});

test("the lead is lent out while the leader is gone", () => {
  const [room, leader] = playing(FIELD, [LINE, LINE]);
  const leaders = () => room.party.lobby.players.map(({ leads }) => leads);
  leader.disconnect();
  expect(leaders()).toEqual([true, false]);
  room.time.run(4000);
  expect(leaders()).toEqual([false, true]);
  leader.connect();
  room.time.run(200);
  expect(leaders()).toEqual([true, false]);

  leader.isHidden = true;
  room.time.run(LEND_LEAD_AFTER_MS - 2000);
  expect(leaders()).toEqual([true, false]);
  room.time.run(3000);
  expect(leaders()).toEqual([false, true]);
});

test.each([
  ["closes", (client) => client.disconnect(), (client) => client.connect()],
  ["stalls", (client) => client.stall(10_000), () => {}],
])("when the last socket %s the round pauses, and control is back within two seconds", (_, lose, mend) => {
  const [room, client] = playing(FIELD, [LINE, { role: "spectator" }]);
  lose(client);
  room.time.run(10_000);
  expect(room.rounds.phase).toBe("paused");
  expect(room.state.tick * TICK_MS).toBeLessThanOrEqual(AWAY_AFTER_MS + TICK_MS);
  mend(client);
  keyDown(client, "r");
  expect(room.time.until(() => playerOn(room).x > 21)).toBeLessThan(1200);
});

test.each([2500, 8000])("keys from a stall of %i ms are not played afterwards", (stallMs) => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  const moves = movesOn(room);
  room.time.run(500);
  client.stall(stallMs);
  for (let ms = 0; ms < stallMs; ms += 500) {
    tap(client, "urdl"[(ms / 500) % 4], 250);
    room.time.run(250);
  }
  room.time.run(300);
  tap(client, "d");
  room.time.run(2000);
  expect([moves, playerOn(client)]).toEqual([["d"], playerOn(room)]);
});

test("a key that is held across a reconnection walks on, and one that was let go does not", () => {
  const [room, client] = playing(FIELD, [LINE, LINE]);
  const moves = movesOn(room);
  client.disconnect();
  tap(client, "u", 500);
  keyDown(client, "r");
  room.time.run(500);
  client.connect();
  room.time.run(1000);
  keyUp(client, "r");
  expect(moves.join("")).toMatch(/^r{4,}$/);
});

test("a page that was hidden is live again within a second, with no fast-forward", () => {
  const [room, client, teammate] = playing(FIELD, [LINE, LINE]);
  client.isHidden = true;
  client.socket.down.stall(10_000);
  tap(teammate, "r", 9000);
  room.time.run(1000);
  expect(isAway(room)).toBe(true);

  const [effects, strides] = [effectsOn(client), stridesOn(client)];
  client.isHidden = false;
  expect(room.time.until(() => !isAway(room) && client.match.tick >= room.state.tick)).toBeLessThan(300);
  expect([effects, client.state.cells]).toEqual([[], room.state.cells]);
  room.time.run(1000);
  expect(Math.max(...strides.slice(15))).toBe(1);
});

test.each([2000, 20_000])("so is one whose clock stopped while it slept for %i ms", (sleepMs) => {
  const [room, client, teammate] = playing(FIELD, [LINE, LINE]);
  room.time.run(3000);
  const effects = effectsOn(client);
  client.isHidden = true;
  client.socket.down.stall(sleepMs + 1);
  tap(teammate, "r", Math.min(sleepMs, 6000));
  room.time.run(Math.max(0, sleepMs - 6000));

  client.epochMs -= sleepMs;
  client.isHidden = false;
  client.match.wake();
  keyDown(client, "r");
  expect(room.time.until(() => playerOn(room).x > 21)).toBeLessThan(1000);
  expect(effects.length).toBeLessThan(12);
});

test("a client that hears nothing stops its picture rather than stray", () => {
  const [room, client] = playing(BUSY, [LINE, LINE]);
  room.time.run(500);
  client.stall(5000);
  room.time.run(1000);
  const { tick } = client.match;
  room.time.run(1000);
  expect([client.match.isWaiting, client.match.tick]).toEqual([true, tick]);
  expect(client.match.silenceMs(client.nowMs)).toBeGreaterThan(900);
});

test("a connection that cannot keep up skips ahead, and what waits for it is bounded", () => {
  const [room, client] = playing(BUSY, [{}, {}]);
  client.line.bytesPerSecond = 1500;
  let [mostBytes, mostLagTicks] = [0, 0];
  room.onTick = () => {
    mostBytes = Math.max(mostBytes, client.socket.down.bytesOnTheWay);
    mostLagTicks = Math.max(mostLagTicks, room.state.tick - client.match.confirmed.state.tick);
  };
  room.time.run(180_000);
  // Unskipped, it would be a megabyte and two minutes behind by now.
  expect(mostBytes).toBeLessThan(32 * 1024);
  expect(mostLagTicks * TICK_MS).toBeLessThan(30_000);

  client.line.bytesPerSecond = Infinity;
  room.command("pause");
  room.time.run(40_000);
  expect(hashState(client.state)).toBe(hashState(room.state));
});

test("a player whose picture is seconds old cannot steer, and is shielded until it has caught up", () => {
  const [room, , client] = playing(BUSY, [{}, {}]);
  const moves = movesOn(room, 1);
  client.line.bytesPerSecond = 1500;
  room.time.until(() => isAway(room, 1));
  tap(client, "r", 500);
  client.line.bytesPerSecond = Infinity;
  expect(moves).toEqual([]);
  room.time.until(() => !isAway(room, 1));
  tap(client, "r");
  room.time.run(500);
  expect(moves).toEqual(["r"]);
});

test("a lone player who reloads under a falling rock comes back shielded", () => {
  const [room, client] = playing(["O", ...Array(6).fill(" "), "P"], [LINE]);
  client.disconnect();
  room.time.run(800);
  expect(room.party.lobby).toMatchObject({ phase: "paused", awaitsPlayers: true });
  client.connect();
  room.time.run(4000);
  expect([playerOn(room).state, room.summary.savedByShield]).toEqual(["alive", true]);
});

test.each([400, 2000, 10_000])(
  "after the server stalls for %i ms the picture does not race, and taps count again",
  (stallMs) => {
    const [room, client] = playing(BUSY, [LINE, LINE]);
    room.time.run(2000);
    const moves = movesOn(room, 1);
    let wasAnyoneAway = false;
    room.time.every(10, () => {
      wasAnyoneAway ||= isAway(room);
    });
    room.stall(stallMs);
    room.time.run(stallMs + 1200);
    const strides = stridesOn(client);
    tap(room.clients[1], "r");
    room.time.run(1000);
    expect([moves, Math.max(...strides), wasAnyoneAway]).toEqual([["r"], 1, false]);
    expect(client.match.tick - room.state.tick).toBeLessThan(12);
  },
);

test("a drop in the lobby keeps the seat too", () => {
  const room = roomIn(FIELD);
  const [first, second] = [room.join(), room.join()];
  first.disconnect();
  second.disconnect();
  room.time.run(5000);
  second.connect();
  first.connect();
  expect([first.seat, second.seat, room.party.lobby.players.length]).toEqual([0, 1, 2]);
});
