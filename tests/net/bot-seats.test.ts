import { expect, test } from "vitest";
import { IDLE_LIMIT_MS, SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import { BOT_SEAT_HOLD_MS } from "../../server/src/rooms/member.ts";
import { UNUSED_BOT_MS } from "../../server/src/rooms/upkeep.ts";
import { playing, roomIn } from "./players.ts";

const YARD = ["P....", "2...."];
const botsIn = (room) => room.party.lobby.players.filter(({ isBot }) => isBot);

function hire(room, leader) {
  leader.command("addBot");
  return room.join({ token: room.hired.at(-1) });
}

test("a hired bot is seated at once, comes in through a lock, and does not idle out", () => {
  const [room, leader] = playing(YARD, [{}]);
  leader.command("lock", { isLocked: true });
  leader.command("addBot");
  expect(botsIn(room)).toMatchObject([{ seat: 1, name: expect.stringMatching(/^\w+ \w+$/) }]);
  const bot = room.join({ token: room.hired[0] });
  room.time.run(IDLE_LIMIT_MS + 2000);
  expect([bot.player, room.party.lobby.bench]).toMatchObject([{ seat: 1, isBot: true, isAway: false }, []]);
});

test("one that never comes, or is removed on its way, loses its seat for good", () => {
  const room = roomIn(YARD);
  const leader = room.join();
  leader.command("addBot");
  leader.command("addBot");
  leader.command("kick", botsIn(room)[0]);
  expect(botsIn(room)).toHaveLength(1);
  room.time.run(BOT_SEAT_HOLD_MS + 1000);
  for (const token of room.hired) room.join({ token });
  expect(room.party.lobby.players).toHaveLength(1);
});

test("hired bots do not lead or keep a round going, wait out a reload, and go with the last human", () => {
  const [room, leader] = playing(YARD, [{}]);
  const bot = hire(room, leader);
  leader.command("handOver", bot.player);
  leader.disconnect();
  room.time.run(SEAT_HOLD_MS - 1000);
  expect([bot.player.leads, room.rounds.phase, room.party.roster.hasCompany]).toEqual([false, "paused", false]);
  room.time.run(2000);
  expect([room.party.lobby.players, room.dismissed]).toEqual([[], [bot.socket.sessionId]]);
});

test("in a full room a hired bot gives way to a human, but not to another bot", () => {
  const room = roomIn(YARD);
  const leader = room.join();
  const bots = Array.from({ length: 7 }, () => hire(room, leader));
  leader.command("addBot");
  expect([room.hired.length, room.join({ isBot: true }).player]).toEqual([7, undefined]);
  expect([room.join().seat, room.dismissed]).toEqual([7, [bots[6].socket.sessionId]]);
});

test("an outside bot attends, and leads only while no human is seated", () => {
  const [room, bot] = playing(YARD, [{ isBot: true }]);
  expect(bot.player).toMatchObject({ isBot: true, leads: true });
  const human = room.join();
  expect([bot.player.leads, human.player.leads]).toEqual([false, true]);
  human.command("standUp");
  expect([bot.player.leads, room.rounds.phase]).toEqual([true, "playing"]);
});

test("hiring and firing in a flood is cut short", () => {
  const room = roomIn(YARD);
  const leader = room.join();
  for (let count = 0; count < 50; count++) {
    leader.command("addBot");
    leader.command("kick", botsIn(room)[0]);
  }
  expect([room.hired.length, room.party.lobby.botRefusals]).toEqual([8, 42]);
});

test("a hired bot is let go after ten minutes with no play", () => {
  const room = roomIn(YARD);
  hire(room, room.join());
  room.time.run(UNUSED_BOT_MS - 2000);
  expect(botsIn(room)).toHaveLength(1);
  room.time.run(4000);
  expect(botsIn(room)).toHaveLength(0);
});

test("an outside bot that leads can start a round, but cannot kick or lock out a host who is watching", () => {
  const room = roomIn(YARD);
  const [host, bot] = [room.join(), room.join({ isBot: true })];
  const { socketId } = host.player;
  host.command("standUp");
  bot.command("kick", { socketId });
  bot.command("lock", { isLocked: true });
  bot.command("start");
  expect(room.party.lobby).toMatchObject({ bench: [{ socketId }], isLocked: false, countdown: 3 });
});
