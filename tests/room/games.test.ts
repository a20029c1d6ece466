// Rooms of the shipped games, on real sockets.

import { expect, test } from "vitest";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { postJson } from "../support/http.ts";
import { play, start, useServer } from "./visitor.ts";

const catalogue = loadCatalogue(["levels"], () => {});
const server = useServer({ catalogue });
const levelsOf = (game) => [...catalogue.keys()].filter((id) => catalogue.get(id).game === game);

test.each(["maze", "well"])("a room of the %s reports its four seats, and who waits for one", async (game) => {
  const room = await server.openRoom({ level: levelsOf(game)[0] });
  for (const name of "ABCDE") await play(room, { name });
  expect(await room.report()).toMatchObject({
    game,
    maxPlayers: 4,
    clock: null,
    players: [..."ABCD"].map((name, seat) => ({ name, seat, state: "alive", connected: true })),
    waiting: [{ name: "E", bot: false }],
    spectators: 0,
  });
});

test("quick play finds a room of its level's game, and only one with a seat", async () => {
  const ids = [];
  const [well, otherWell] = levelsOf("well");
  for (const level of [well, levelsOf("maze")[0], otherWell, well, well, well]) {
    const { body } = await postJson(`${server.url}/api/quick-play`, { level });
    await play({ ...body, url: server.url });
    ids.push(body.id);
  }
  expect(ids.map((id) => [...new Set(ids)].indexOf(id))).toEqual([0, 1, 0, 0, 0, 2]);
});

test("a hired bot follows its room from game to game", async () => {
  const room = await server.openRoom({ level: levelsOf("cave")[0] });
  const leader = await play(room);
  leader.command("addBot");
  await expect.poll(room.report).toMatchObject({ players: [{}, { connected: true }] });
  for (const game of ["maze", "well"]) {
    leader.command("pick", { level: levelsOf(game)[0] });
    await start(leader);
    const { x } = (await room.report()).players[1];
    await expect.poll(async () => (await room.report()).players[1].x).not.toBe(x);
  }
});
