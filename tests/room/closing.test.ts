// What SIGTERM does to the built server.

import { CloseCode } from "colyseus.js";
import { expect, onTestFinished, test } from "vitest";
import { newSqlite } from "../store/databases.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom, postJson } from "../support/http.ts";
import { someSteps } from "../support/waiting.ts";
import { play, start } from "./visitor.ts";

async function hostWith(flags) {
  const server = await host(["--levels", FIXTURE_LEVELS, ...flags]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("no room and no round begins, the players are told, and their round is finished and saved", async () => {
  const { flags } = newSqlite();
  const server = await hostWith([...flags, "--grace", "600"]);
  const [busy, idle] = [await openRoom(server.url, { level: "zero-quota" }), await openRoom(server.url)];
  const [player, waiter] = [await play(busy), await play(idle)];
  await start(player);

  const exit = server.stop("SIGTERM");
  await expect.poll(() => waiter.closeCode).toBe(CloseCode.SERVER_SHUTDOWN);
  await expect.poll(() => player.lobby.closesIn).toBeGreaterThan(500);
  expect(await postJson(`${server.url}/api/rooms`, {})).toMatchObject({ status: 503, body: { reason: "closing" } });
  player.command("pick", { level: "pair" });
  await someSteps(busy);
  player.tap("rr");
  await expect.poll(() => player.lobby.run.status).toBe("saved");
  const { id } = player.lobby.run;
  player.command("start");

  expect([await exit, server.output.stderr]).toEqual([0, ""]);
  await expect.poll(() => player.closeCode).toBe(CloseCode.SERVER_SHUTDOWN);
  expect(player.lobby.phase).toBe("ended");
  const { url } = await hostWith(flags);
  expect(await getJson(`${url}/api/replays/${id}`)).toHaveProperty("result.outcome", "won");
});

test.each([
  ["the grace period ends", "1", []],
  ["Ctrl+C follows", "600", ["SIGINT"]],
])("a round that is still in play when %s is kept as far as it got", async (_, grace, signals) => {
  const { flags } = newSqlite();
  const server = await hostWith([...flags, "--grace", grace]);
  const owner = "0".repeat(32);
  const room = await openRoom(server.url, { level: "pair" });
  const player = await play(room, { owner });
  await start(player);
  await someSteps(room);
  const exit = server.stop("SIGTERM");
  await expect.poll(() => player.lobby.closesIn).toBeGreaterThan(0);
  for (const signal of signals) server.signal(signal);
  expect(await exit).toBe(0);
  const { url } = await hostWith(flags);
  expect((await postJson(`${url}/api/runs`, { owner })).body.runs).toMatchObject([{ outcome: "playing" }]);
});
