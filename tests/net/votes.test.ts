import { expect, test } from "vitest";
import { playing, tap } from "./players.ts";

const YARD = ["P....", "2....", "3....", "4...."];
const vote = (client, wantsRetry = true) => client.command("vote", { wantsRetry });
const votesIn = (room) => room.party.lobby.players.filter(({ wantsRetry }) => wantsRetry).length;
const isRestarting = (room) => room.rounds.countdown > 0;

test("half of the humans is not enough to restart, and more than half is", () => {
  const [room, , second, third, fourth] = playing(YARD, [{}, {}, {}, {}]);
  for (const client of [second, second, third]) vote(client);
  expect([votesIn(room), isRestarting(room)]).toEqual([2, false]);
  vote(second, false);
  vote(fourth);
  expect([votesIn(room), isRestarting(room)]).toEqual([2, false]);
  vote(second);
  expect([votesIn(room), isRestarting(room)]).toEqual([0, true]);
});

test("bots, spectators and players who are away neither vote nor count", () => {
  const [room, leader, voter, ...others] = playing(YARD, [{}, {}, { isBot: true }, { role: "spectator" }]);
  for (const client of [voter, ...others]) vote(client);
  expect([votesIn(room), isRestarting(room)]).toEqual([1, false]);
  leader.isHidden = true;
  room.time.until(() => leader.player.isAway);
  // The old vote lapses: going away restarts nothing by itself.
  expect([votesIn(room), isRestarting(room)]).toEqual([0, false]);
  vote(voter);
  expect(isRestarting(room)).toBe(true);
});

test("votes end with the round, and there are none in the lobby", () => {
  const [room, leader, voter] = playing(["PX", "2."], [{}, {}], { quota: 0 });
  vote(voter);
  tap(leader, "r");
  room.time.until(() => room.rounds.phase === "ended");
  expect(votesIn(room)).toBe(0);
  vote(voter);
  expect(votesIn(room)).toBe(1);
  leader.command("pick", { level: "level" });
  vote(voter);
  expect(votesIn(room)).toBe(0);
});
