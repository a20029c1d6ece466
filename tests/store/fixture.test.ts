// Databases as earlier releases wrote them. Every later release must open them, so they are never made again.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { NEVER_MS, REMOVED_NAME } from "#shared/net/admin.ts";
import { cavemates, host } from "../support/command.ts";
import { getJson, postJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { newPostgres, onBothDatabases, POSTGRES_URL, storeOn } from "./databases.ts";
import { runOf } from "./runs.ts";

const FIXTURE = "tests/fixtures/databases/001.db";
const RUNS = JSON.parse(readFileSync("tests/fixtures/databases/001.json", "utf8"));
const [solo, tied, withBots, maze, well, hidden] = RUNS.map(({ listing }) => listing);
const [CAVE, , , MAZE, WELL, HIDDEN] = RUNS.map(({ board }) => board);

async function expectFixture(store) {
  for (const { listing, ranks, sha256 } of RUNS) {
    expect(await store.run(listing.replay)).toEqual(listing);
    const file = await store.replay(listing.replay);
    expect(createHash("sha256").update(file).digest("hex")).toBe(sha256);
    expect(await store.save(runOf(1, { replay: listing.replay }))).toEqual(ranks);
  }
  for (const by of ["time", "score"]) {
    expect(await store.records({ board: CAVE, by })).toEqual([solo, tied, withBots]);
    expect(await store.records({ board: CAVE, by, peopleOnly: true })).toEqual([solo, tied]);
    expect(await store.records({ board: MAZE, by })).toEqual([maze]);
    expect(await store.records({ board: WELL, by })).toEqual(by === "score" ? [well] : []);
    expect(await store.records({ board: HIDDEN, by })).toEqual([]);
  }
  expect(await store.runsOf("ada", 9)).toEqual([hidden, maze, withBots, solo]);
  expect(await store.runsOf("bo", 9)).toEqual([well, withBots, tied]);
  expect(await store.showcase(9)).toEqual([well, maze, withBots, solo]);
  expect(await store.save(runOf(1, { board: CAVE, ticks: 1, score: 0 }))).toEqual({ timeRank: 1, scoreRank: 3 });
}

test("it opens with all that it held, takes new runs, and its replays still verify", async () => {
  const cwd = scratchFolder();
  const file = join(cwd, "cavemates.db");
  copyFileSync(FIXTURE, file);
  const store = storeOn({ location: { file } });
  await expectFixture(store);

  const ids = RUNS.map(({ listing }) => listing.replay);
  for (const id of ids) writeFileSync(join(cwd, id), await store.replay(id));
  const verdicts = cavemates(["verify", "--json", ...ids], { cwd }).jsonLines();
  expect(verdicts).toMatchObject(RUNS.map(({ listing: { outcome } }) => ({ ok: true, outcome })));
});

test.skipIf(!POSTGRES_URL)("it is restored into PostgreSQL", async () => {
  const database = await newPostgres();
  expect(cavemates(["restore", FIXTURE, ...database.flags])).toMatchObject({ status: 0, stderr: "" });
  await expectFixture(storeOn(database));
});

onBothDatabases((newDatabase) => {
  test("the second format keeps its rulings, and the sweeps that it had begun are finished", async () => {
    const database = await newDatabase();
    expect(cavemates(["restore", "tests/fixtures/databases/002.db", ...database.flags]).status).toBe(0);
    const store = storeOn(database);
    const { rulings, isSweeping } = await store.rulings();
    expect(rulings.toSorted((a, b) => a.madeAtMs - b.madeAtMs)).toMatchObject([
      { kind: "ban", text: "2001:db8::/64", note: "Pest", endsAtMs: NEVER_MS },
      { kind: "name", text: "A da", endsAtMs: NEVER_MS },
      { kind: "announcement", text: "Back soon", endsAtMs: 0 },
    ]);
    expect(isSweeping).toBe(true);
    while (await store.sweep());
    expect(await store.records({ board: CAVE, by: "time" })).toMatchObject([
      { replay: solo.replay, crew: [{ name: REMOVED_NAME }] },
      { replay: withBots.replay },
    ]);
  });
});

onBothDatabases((newDatabase) => {
  test("the third format keeps its caves: their versions, credit, standing, plays, records and authors", async () => {
    const database = await newDatabase();
    expect(cavemates(["restore", "tests/fixtures/databases/003.db", ...database.flags]).status).toBe(0);
    const server = await host(database.flags);
    onTestFinished(() => server.stop());
    const { caves, removed, records } = JSON.parse(readFileSync("tests/fixtures/databases/003.json", "utf8"));
    for (const cave of caves) {
      expect(await getJson(`${server.url}/api/caves/${cave.id}`)).toMatchObject(cave);
      expect((await getJson(`${server.url}/api/caves/${cave.id}/proof`)).result.outcome).toBe("won");
    }
    expect((await fetch(`${server.url}/c/${removed}`)).status).toBe(410);
    expect(await getJson(`${server.url}/api/records?level=${caves[0].id}`)).toMatchObject(records);
    const own = await postJson(`${server.url}/api/caves/mine`, { owner: "the secret of an author" });
    expect(own.body.caves.map(({ id }) => id)).toEqual([caves[2].id, caves[1].id]);
  });
});
