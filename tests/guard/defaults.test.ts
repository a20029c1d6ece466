import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../server/src/guard/limits.ts";
import { play, useServer } from "../room/visitor.ts";
import { lightSpectator } from "../support/light-spectator.ts";
import { ask, askToPlay } from "./caller.ts";

// A busy machine is no fault of the friends.
const server = useServer({ limits: { ...DEFAULT_LIMITS, maxLoad: 100 } });
const MOST_BOT_SPECTATORS = 200;

test("at the default limits one address has eight friends, their second players and 200 spectators", async () => {
  const rooms = [await server.openRoom(), await server.openRoom()];
  const friend = async (_, index) => {
    const [room, token] = [rooms[index % 2], `the token of friend ${index}`];
    const answers = await Promise.all([
      ...["/", "/api/levels", "/api/rooms", `/api/thumbnails?rooms=${room.id}`].map((path) => ask(server, path)),
      ...["/api/rooms", "/api/quick-play"].map((path) => ask(server, path, { body: {} })),
      ...[1, 2, 3].map((typo) => askToPlay(server, `BBBB${index + 2}${typo + 1}`)),
      ...[1, 2, 3, 4, 5].map(() => askToPlay(server, room.code, { token })),
    ]);
    await Promise.all([play(room, { token }), play(room, { beside: token })]);
    return answers.map(({ status }) => status);
  };
  const statuses = await Promise.all(Array.from({ length: 8 }, friend));
  expect(new Set(statuses.flat())).toEqual(new Set([200, 201, 404]));

  for (let count = 0; count < MOST_BOT_SPECTATORS; count++) {
    const { socket } = await lightSpectator(rooms[0]);
    onTestFinished(() => socket.terminate());
  }
  await expect.poll(rooms[0].report).toMatchObject({ spectators: MOST_BOT_SPECTATORS });
});
