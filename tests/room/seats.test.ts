import { expect, test } from "vitest";
import { play, start, useServer, watch } from "./visitor.ts";

const server = useServer();
const seatsIn = ({ lobby }) => lobby.players.map(({ seat }) => seat);

async function sit(visitor, seat) {
  visitor.command("sit", { seat });
  await visitor.settled();
}

test("in the lobby a player may take a free seat, keeps the lead, and then steers that digger", async () => {
  const room = await server.openRoom({ level: "yard" });
  const leader = await play(room);
  await sit(leader, 5);
  await play(room);
  await expect.poll(() => leader.lobby.players).toMatchObject([{ seat: 5, leads: true }, { seat: 0 }]);
  await start(leader);
  const [first, { y }] = (await room.report()).players;
  leader.tap("d");
  await expect.poll(room.report).toMatchObject({ players: [first, { seat: 5, y: y + 1 }] });
});

test("a seat that is taken or does not exist is refused, as is any to a spectator or once the round has begun", async () => {
  const room = await server.openRoom();
  const [leader, friend, spectator] = [await play(room), await play(room), await watch(room)];
  for (const seat of [0, 8, -1, 2.5, "3", 1e9]) await sit(friend, seat);
  await sit(spectator, 4);
  leader.command("start");
  await sit(leader, 6);
  await expect.poll(() => leader.lobby.phase).toBe("playing");
  await sit(friend, 7);
  expect(seatsIn(friend)).toEqual([0, 1]);
});

test("a made-up name is in the player's language", async () => {
  const room = await server.openRoom();
  for (const language of ["zh-Hans", "__proto__"]) await play(room, { language });
  const names = (await room.report()).players.map(({ name }) => name);
  expect(names).toEqual([expect.stringMatching(/^\p{Script=Han}+$/u), expect.stringMatching(/^\w+ \w+$/)]);
});

test("someone keeps the name that was made up on an earlier visit, unless a teammate has it", async () => {
  const room = await server.openRoom();
  await play(room, { usualName: "Old Timer" });
  await play(room, { usualName: "Old Timer" });
  await play(room, { usualName: "Old Hand", name: "Typed" });
  const names = (await room.report()).players.map(({ name }) => name);
  expect(names).toEqual(["Old Timer", expect.not.stringContaining("Old"), "Typed"]);
});
