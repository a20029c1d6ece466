// What the sockets and the leaders of one address share, on a real server.

import { once } from "node:events";
import { Protocol } from "colyseus.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { FLOODED } from "#shared/net/protocol.ts";
import { BURST_SECONDS } from "../../server/src/sockets/message-rates.ts";
import { enter, useServer } from "../room/visitor.ts";
import { askToPlay, askToWatch, dial, newAddress } from "./caller.ts";

const limits = { maxMessagesPerAddress: 30, maxBotsPerAddress: 1 };
const server = useServer({ limits, trustedProxies: ["loopback"], bots: { hire() {} } });

/** Sends one message, and gives "open" or the close code. */
function fateOf(socket) {
  socket.send(Uint8Array.of(Protocol.PING));
  const answered = new Promise((resolve) =>
    socket.on("message", ([code]) => code === Protocol.PING && resolve("open")),
  );
  return Promise.race([answered, once(socket, "close").then(([code]) => code)]);
}

test("once one socket has used up its address's messages the next is dropped, and another address's is not", async () => {
  const { id } = await server.openRoom();
  const connect = async (from) =>
    (await dial(server, (await askToWatch(server, id, { from })).body.reservation, { from })).socket;
  const [ada, bo] = [newAddress(), newAddress()];
  const [talker, housemate, stranger] = [await connect(ada), await connect(ada), await connect(bo)];
  // The allowance does not grow back meanwhile.
  const clock = vi.spyOn(performance, "now").mockReturnValue(Math.ceil(performance.now()));
  onTestFinished(() => clock.mockRestore());
  for (let said = 0; said < BURST_SECONDS * limits.maxMessagesPerAddress - 10; said++) talker.send(Uint8Array.of(0));
  expect(await fateOf(talker)).toBe("open");
  for (let said = 0; said < 20; said++) housemate.send(Uint8Array.of(0));
  expect([await fateOf(housemate), await fateOf(stranger)]).toEqual([FLOODED, "open"]);
});

test("the leaders of one address share its bots, whatever their rooms, and another address has its own", async () => {
  const [ada, bo] = [newAddress(), newAddress()];
  const outcomes = [];
  for (const from of [ada, ada, bo]) {
    const room = await server.openRoom();
    const leader = await enter(room, (await askToPlay(server, room.code, { from })).body);
    leader.command("addBot");
    await leader.settled();
    outcomes.push({ bots: leader.lobby.players.length - 1, refusals: leader.lobby.botRefusals });
  }
  expect(outcomes).toEqual([
    { bots: 1, refusals: 0 },
    { bots: 0, refusals: 1 },
    { bots: 1, refusals: 0 },
  ]);
});
