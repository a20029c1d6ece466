import { expect, test } from "vitest";
import { roomIn } from "./players.ts";

test("a flood of the leader's commands lays the level out 30 times, and a later one works", () => {
  const room = roomIn(["P."]);
  const leader = room.join();
  const matches = new Set();
  for (let i = 0; i < 300; i++) {
    leader.command("houseRules", { friendlyStun: i % 2 === 0 });
    matches.add(room.rounds.match);
  }
  expect(matches.size).toBe(30);
  room.time.run(1000);
  leader.command("start");
  expect(room.rounds.countdown).toBe(3);
});
