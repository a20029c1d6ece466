import { expect, test } from "vitest";
import { LIVES } from "#shared/games/cave/variables.ts";
import { IDLE_LIMIT_MS, IDLE_WARNING_MS } from "#shared/net/protocol.ts";
import { MAX_BENCHED } from "../../server/src/rooms/seating.ts";
import { playerOn, playing, roomIn, tap } from "./players.ts";

const YARD = ["P....", "2....", "3...."];
const benchOf = (room) => room.party.lobby.bench;

/** Time passes, in which `busy` is at the screen. */
function pass(room, ms, busy) {
  for (let left = ms; left > 0; left -= 5000) {
    busy.command("stay");
    room.time.run(Math.min(left, 5000));
  }
}

test("an idle leader is warned, goes to the bench, and sits down again where they stood", () => {
  const [room, idler, busy] = playing(YARD, [{}, {}]);
  tap(idler, "r");
  pass(room, IDLE_LIMIT_MS - IDLE_WARNING_MS - 500, busy);
  expect(idler.player.idleWarning).toBe(0);
  pass(room, 1000, busy);
  expect(idler.player.idleWarning).toBe(10);
  pass(room, IDLE_WARNING_MS, busy);
  expect(room.party.lobby).toMatchObject({
    players: [{ seat: 1, leads: true }],
    bench: [{ wasIdle: true }],
    spectators: 1,
  });

  idler.command("sitDown");
  room.time.run(1000);
  tap(idler, "r");
  room.time.run(500);
  expect([idler.player.leads, playerOn(room), playerOn(idler).x]).toEqual([false, { x: 3, y: 1, state: "alive" }, 3]);
});

test("a key ends the warning", () => {
  const [room, idler, busy] = playing(YARD, [{}, {}]);
  pass(room, IDLE_LIMIT_MS - 1000, busy);
  tap(idler, "r");
  pass(room, 5000, busy);
  expect(idler.player.idleWarning).toBe(0);
});

test("a hidden tab is idle too, and of two idle players the last keeps the seat", () => {
  const [room, hidden] = playing(YARD, [{}, {}]);
  hidden.isHidden = true;
  room.time.run(2.1 * IDLE_LIMIT_MS);
  expect(room.party.lobby).toMatchObject({ players: [{ seat: 1, idleWarning: 0 }], bench: [{ wasIdle: true }] });
});

test.each([
  ["on a plate", ["P.2", "i.I"]],
  ["under a rock", ["O..", "P.2"]],
  ["down", ["O..", " ..", "P.2"]],
])("a digger who is %s is not idle", (_, picture) => {
  const [room, , busy] = playing(picture, [{}, {}]);
  room.state.vars[LIVES] = 0;
  pass(room, IDLE_LIMIT_MS + 2000, busy);
  expect([room.rounds.phase, benchOf(room)]).toEqual(["playing", []]);
});

test("a pause does not count, and a warning that it breaks off is given again in full", () => {
  const [room, leader, idler] = playing(YARD, [{}, {}]);
  pass(room, IDLE_LIMIT_MS - 2000, leader);
  leader.command("pause");
  pass(room, IDLE_LIMIT_MS, leader);
  leader.command("resume");
  room.time.until(() => idler.player.idleWarning > 0);
  expect(idler.player.idleWarning).toBe(10);
});

test("standing up and sitting down again gives no free life", () => {
  const [room, fallen] = playing(["O...", " ...", "P..2"], [{}, {}]);
  room.time.until(() => playerOn(room).state === "down");
  const lives = room.state.vars[LIVES];
  fallen.command("standUp");
  room.time.run(1000);
  fallen.command("sitDown");
  room.time.run(1000);
  expect([fallen.seat, playerOn(room).state]).toEqual([0, "down"]);
  room.time.until(() => playerOn(room).state === "alive");
  expect(room.state.vars[LIVES]).toBe(lives - 1);
});

test("someone on the bench cannot play, is still there after a drop, and waits while the room is full", () => {
  const [room, leader, benched] = playing(YARD, [{}, {}]);
  benched.command("standUp");
  benched.disconnect();
  benched.connect();
  const [heir] = Array.from({ length: 7 }, () => room.join());
  room.time.run(500);
  benched.match.seat = heir.seat;
  tap(benched, "r");
  room.time.run(500);
  benched.command("sitDown");
  expect([benched.player, room.party.lobby.freeSeats, playerOn(room, heir.seat).x]).toEqual([undefined, 0, 1]);
  leader.command("kick", heir.player);
  benched.command("sitDown");
  expect([benched.player.seat, benchOf(room)]).toEqual([1, []]);
});

test("the bench has a limit, past which its first becomes a plain spectator", () => {
  const room = roomIn(YARD);
  for (let count = 0; count <= MAX_BENCHED; count++) room.join().command("standUp");
  expect([benchOf(room).length, room.party.lobby.spectators]).toEqual([MAX_BENCHED, MAX_BENCHED + 1]);
});

test.each([
  ["open", false],
  ["invite", true],
])("in an %s room, whether a leader who keeps the lobby waiting a minute still leads is %s", (access, leads) => {
  const room = roomIn(YARD);
  const [leader, friend] = [room.join(), room.join()];
  leader.command("access", { access });
  pass(room, IDLE_LIMIT_MS + 2000, leader);
  expect(leader.player.leads).toBe(true);
  pass(room, IDLE_LIMIT_MS + 2000, friend);
  expect(leader.player.leads).toBe(leads);
});
