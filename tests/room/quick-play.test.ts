import { expect, test } from "vitest";
import { parseLevels } from "#shared/games/games.ts";
import { postJson } from "../support/http.ts";
import { play, start, useServer } from "./visitor.ts";

const [{ level: brief }] = parseLevels("# time=1\n######\n#P.D.X\n#....#\n######", "brief");
const server = useServer({ catalogue: new Map([["brief", brief]]) });
const ask = (wishes = {}) => postJson(`${server.url}/api/quick-play`, wishes);

/** Goes where quick play says. */
async function playQuickly(wishes) {
  const { body } = await ask(wishes);
  await play({ ...body, url: server.url });
  return body.id;
}

async function roomOf(count, settings, extra) {
  const room = await server.openRoom({ level: "brief", access: "open", ...settings });
  const players = [];
  while (players.length < count) players.push(await play(room, extra));
  return { ...room, players };
}

test("people who ask at the same moment land together in a new open room, eight at most", async () => {
  const ids = await Promise.all(Array.from({ length: 10 }, () => playQuickly()));
  const sizes = [...new Set(ids)].map((id) => ids.filter((other) => other === id).length);
  expect(sizes.sort()).toEqual([2, 8]);
});

test("it passes over rooms that are empty, all bots, full, locked or not open", async () => {
  const rooms = [await roomOf(1), await roomOf(0), await roomOf(1, {}, { bot: true }), await roomOf(8)];
  rooms.push(await roomOf(1, { access: "invite" }), await roomOf(1, { access: "hidden" }));
  rooms[0].players[0].command("lock", { isLocked: true });
  await rooms[0].players[0].settled();
  expect(rooms.map(({ id }) => id)).not.toContain(await playQuickly());
});

test("it prefers the fuller room, unless that has kicked the asker or has just lost", async () => {
  const [small, large] = [await roomOf(1), await roomOf(3)];
  const [leader] = large.players;
  const token = "a token of sixteen letters";
  leader.command("kick", { socketId: (await play(large, { token })).socket.sessionId });
  await leader.settled();
  expect([await playQuickly(), await playQuickly({ tokens: [token] })]).toEqual([large.id, small.id]);

  await start(leader);
  await expect.poll(large.report).toMatchObject({ outcome: "timeout" });
  expect(await playQuickly()).toBe(small.id);
});

test.each([{ level: "nowhere" }, { tokens: Array(9).fill("x".repeat(16)) }, { access: "hidden" }])(
  "a bad wish is refused (%#)",
  async (wishes) => {
    expect((await ask(wishes)).status).toBeOneOf([400, 404]);
  },
);
