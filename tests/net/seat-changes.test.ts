import { expect, test } from "vitest";
import { FIELD, roomIn } from "./players.ts";

test("a flood of seat changes lays the cave out only a few times a second, and the last one holds", () => {
  const room = roomIn(FIELD);
  const { socket } = room.join();
  const matches = new Set();
  for (const seat of [...Array.from({ length: 99 }, (_, index) => 1 + (index % 6)), 7]) {
    room.party.obey(socket, { type: "sit", seat });
    room.time.run(10);
    matches.add(room.rounds.match);
  }
  expect(matches.size).toBe(4);
  room.time.run(1500);
  expect(room.party.lobby.players).toMatchObject([{ seat: 7 }]);
});
