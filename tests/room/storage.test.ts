// What players of the built server are told, when it is killed or its disk is full.

import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { newSqlite } from "../store/databases.ts";
import { range } from "../store/runs.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { getJson, openRoom, postJson } from "../support/http.ts";
import { findProgram } from "../support/programs.ts";
import { play, reserve, start } from "./visitor.ts";

const prlimit = findProgram(["prlimit"], "the full-disk test needs Linux's prlimit (apt install util-linux)");

async function hostOn({ flags }) {
  const server = await host(["--levels", FIXTURE_LEVELS, ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

/** Two steps from a win. */
async function playerAtDoorstep({ url }) {
  const player = await play(await openRoom(url, { level: "zero-quota" }));
  await start(player);
  return player;
}

test("every run that was shown as saved is there after kill -9", async () => {
  const database = newSqlite();
  const server = await hostOn(database);
  const players = await Promise.all(range(1, 12).map(() => playerAtDoorstep(server)));
  const shown = new Set();
  await new Promise((killed) => {
    for (const player of players) {
      player.socket.onStateChange(({ run }) => {
        if (run.status === "saved" && shown.add(run.id).size === 3) killed(server.stop("SIGKILL"));
      });
      player.tap("rr");
    }
  });

  const { url } = await hostOn(database);
  for (const id of shown) expect(await getJson(`${url}/api/replays/${id}`)).toHaveProperty("result.outcome", "won");
  expect((await getJson(`${url}/api/records?level=zero-quota`)).length).toBeGreaterThanOrEqual(3);
});

test("a server that is stopped keeps the round in hand, even with a guest on the way", async () => {
  const database = newSqlite();
  const server = await hostOn(database);
  const owner = "0".repeat(32);
  const room = await openRoom(server.url, { level: "pair" });
  const player = await play(room, { owner });
  await start(player);
  player.tap("rr");
  await expect.poll(room.report).toMatchObject({ diamonds: 1 });
  await reserve(room, "watch");
  await server.stop();

  const { body } = await postJson(`${(await hostOn(database)).url}/api/runs`, { owner });
  expect(body.runs).toMatchObject([{ level: "pair", outcome: "playing", unranked: "unfinished" }]);
});

test.skipIf(!prlimit)("on a full disk a round is played and not saved, and is saved once there is room", async () => {
  const server = await hostOn(newSqlite());
  const limitFiles = (bytes) => execFileSync(prlimit, [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  const player = await playerAtDoorstep(server);
  player.tap("rr");
  await expect.poll(() => player.lobby.run.status).toBe("unsaved");
  expect(await getJson(`${server.url}/api/records?level=zero-quota`)).toEqual([]);

  limitFiles("unlimited");
  await expect.poll(() => player.lobby.run).toMatchObject({ status: "saved", timeRank: 1 });
  await server.stop();
  expect(server.output.stderr).toMatch(/^.*Cannot use .* may be full\..*\n.*Runs are being saved again.*\n$/);
});

test.skipIf(!prlimit)("a server that is stopping uses its grace to wait for room on the disk", async () => {
  const server = await hostOn({ flags: [...newSqlite().flags, "--grace", "600"] });
  const limitFiles = (bytes) => execFileSync(prlimit, [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  const player = await playerAtDoorstep(server);
  player.tap("rr");
  await expect.poll(() => player.lobby.run.status).toBe("unsaved");
  const exit = server.stop("SIGTERM");
  await expect.poll(() => player.closeCode).toBeDefined();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
  limitFiles("unlimited");
  expect([await exit, server.output.stderr]).toEqual([0, expect.stringContaining("Runs are being saved again")]);
});
