import { Protocol } from "colyseus.js";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { ClientMessage, ROOM_FAILED } from "#shared/net/protocol.ts";
import { someSteps } from "../support/waiting.ts";
import { play, start, useServer } from "./visitor.ts";

const server = useServer();
afterEach(() => vi.restoreAllMocks());

test("a malformed message changes nothing, not even for its sender", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  await start(leader);
  const { tick: _, players, ...before } = await room.report();

  const { ROOM_DATA, ROOM_DATA_BYTES, ROOM_REQUEST } = Protocol;
  const commands = [
    "",
    "{",
    "null",
    "[]",
    '{"type":"tick"}',
    '{"type":"constructor"}',
    '{"type":"pick"}',
    '{"type":"pick","level":"__proto__"}',
  ];
  const noise = fc.sample(fc.tuple(fc.integer({ min: 13, max: 22 }), fc.uint8Array({ maxLength: 5 })), {
    seed: 1,
    numRuns: 150,
  });
  const messages = [
    [],
    [ROOM_DATA],
    [ROOM_DATA, 0xdb, 0xff, 0xff, 0xff, 0xff],
    [ROOM_DATA, 0, 0xc1],
    [ROOM_REQUEST, 0xcb],
    [ROOM_DATA_BYTES],
    [ROOM_DATA_BYTES, 99, 1],
    [ROOM_DATA_BYTES, ClientMessage.input, 8, 8],
    [ROOM_DATA_BYTES, ClientMessage.input, 0xff, 0xff, ...Array(10).fill(0)],
    ...commands.map((json) => [ROOM_DATA_BYTES, ClientMessage.command, ...Buffer.from(json)]),
    ...noise.map(([code, rest]) => [code, ...rest]),
  ];
  for (const bytes of messages) leader.socket.connection.send(Uint8Array.from(bytes));
  leader.socket.connection.send("plain text");
  leader.socket.send("start", { any: "thing" });

  await someSteps(room);
  expect(await room.report()).toMatchObject({
    ...before,
    clock: expect.any(Number),
    players: [{ name: players[0].name, x: 1, y: 1 }],
  });
  leader.tap("r");
  await expect.poll(room.report).toMatchObject({ players: [{ x: 2 }] });
});

test.each(["advance", "start"])("an error in one room's %s closes it and leaves the others running", async (method) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const [doomed, bystander] = [await server.openRoom({ level: "yard" }), await server.openRoom()];
  const [victim, other] = [await play(doomed), await play(bystander)];
  await start(other);

  const real = cave[method];
  vi.spyOn(cave, method).mockImplementation((stateOrLevel, ...rest) => {
    if (stateOrLevel.width === victim.scene.state.width) throw new Error("a bug in the rules");
    return real(stateOrLevel, ...rest);
  });
  victim.command("pick", { level: "yard" });
  victim.command("start");

  await expect.poll(() => victim.closeCode).toBe(ROOM_FAILED);
  expect(logged.mock.calls[0][0]).toContain(doomed.id);
  expect(await doomed.report()).toHaveProperty("error");
  await someSteps(bystander);
});
