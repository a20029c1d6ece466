import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { CAVE_ID_ALPHABET, CAVES_A_PAGE } from "#shared/net/caves.ts";
import { LEAST_PLAY_TICKS } from "../../server/src/store/sql/caves/plays.ts";
import { StoreFullError } from "../../server/src/store/store.ts";
import { submissionOf } from "../caves/submissions.ts";
import { cavemates, host } from "../support/command.ts";
import { getJson, postJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { newSqlite, onBothDatabases, query, storeOn } from "./databases.ts";
import { kept, range, runOf, saveAll, unrankedRun } from "./runs.ts";

const idOf = (number) => [...String(number).padStart(10, "0")].map((digit) => CAVE_ID_ALPHABET[digit]).join("");

function caveOf(number, { name = `Cave ${number}`, ...fields } = {}) {
  const facts = { game: "cave", name, author: "", width: 5, height: 3, quota: 1, players: { min: 1, max: 8 } };
  return {
    id: idOf(number),
    facts: { ...facts, proof: { players: 1, ticks: 12 } },
    text: `the text of ${number}`,
    proof: `the proof of ${number}`,
    publishedAt: "2026-01-01T00:00:00.000Z",
    owner: "ada",
    ...fields,
  };
}

const idsIn = async (store, wanted) => (await store.caves({ page: 1, ...wanted })).caves.map(({ id }) => id);

onBothDatabases((newDatabase) => {
  test("the gallery comes a page at a time, the newest first", async () => {
    const store = storeOn(await newDatabase());
    for (const number of range(1, CAVES_A_PAGE + 1)) await store.publishCave(caveOf(number));
    const [first, second] = await Promise.all([1, 2].map((page) => store.caves({ order: "new", page })));
    expect([first.caves.length, first.caves[0].id, first.hasMore]).toEqual([CAVES_A_PAGE, idOf(25), true]);
    expect(second).toMatchObject({ caves: [{ id: idOf(1) }], hasMore: false });
  });

  test("a play is a person's real try, and counts once", async () => {
    const store = storeOn(await newDatabase());
    for (const number of [1, 2]) await store.publishCave(caveOf(number));
    const level = idOf(1);
    await saveAll(store, [
      runOf(1, { level }),
      runOf(1, { level }),
      unrankedRun(2, { level, outcome: "dead" }),
      unrankedRun(3, { level, outcome: "playing", ticks: LEAST_PLAY_TICKS }),
      unrankedRun(4, { level, outcome: "playing", ticks: LEAST_PLAY_TICKS - 1 }),
      unrankedRun(5, { level, unranked: "takenOver" }),
      runOf(6, { level, crew: [{ seat: 0, name: "Bot", bot: true }] }),
    ]);
    expect(await store.cave(level)).toMatchObject({ plays: 3, clears: 1 });
    expect(await idsIn(store, { order: "played" })).toEqual([level, idOf(2)]);
  });

  test("a search and a title are only text", async () => {
    const store = storeOn(await newDatabase());
    const names = ["100% Rock", "1000 rocks", "'; drop table caves; --", "洞穴_一"];
    for (const [index, name] of names.entries()) await store.publishCave(caveOf(index, { name }));
    for (const [search, number] of [
      ["0% ROCK", 0],
      ["'; drop", 2],
      ["_", 3],
    ]) {
      expect(await idsIn(store, { search })).toEqual([idOf(number)]);
    }
    expect(await store.cave("\0")).toBe("unknown");
  });

  test("an unlisted cave's records are not shown off, and a removed one gives back all its room", async () => {
    const database = await newDatabase();
    const store = storeOn(database);
    await store.save(runOf(9));
    const bytes = async () => Number((await query(database, "select bytes from ledger"))[0].bytes);
    const before = await bytes();
    await store.publishCave(caveOf(1));
    await store.publishCave(caveOf(2, { versionOf: idOf(1) }));
    await saveAll(
      store,
      [1, 2].map((number) => runOf(number, { level: idOf(number), board: `board ${number}` })),
    );
    expect(await store.showcase(9)).toHaveLength(3);
    await store.listCave(idOf(1), "ada", false);
    expect(await store.showcase(9)).toHaveLength(1);

    expect(await store.removeCave(idOf(2))).toEqual([idOf(1), idOf(2)]);
    await store.save(runOf(3, { level: idOf(1) }));
    while (await store.sweep());
    expect([await kept(store, [1, 2, 3, 9]), await store.caveText(idOf(1)), await bytes()]).toEqual([
      [9],
      undefined,
      before,
    ]);
  });

  test("caves take only their share of the cap, and runs never push one out", async () => {
    const store = storeOn(await newDatabase(), { maxBytes: 8000 });
    for (const number of [1, 2]) await store.publishCave(caveOf(number));
    await expect(store.publishCave(caveOf(3))).rejects.toThrow(StoreFullError);
    await saveAll(
      store,
      range(1, 20).map((number) => unrankedRun(number, { padding: 500 })),
    );
    expect(await idsIn(store, { order: "new" })).toEqual([idOf(2), idOf(1)]);
  });

  test("their records take only a share too, past which a run is kept without a place", async () => {
    const store = storeOn(await newDatabase(), { maxBytes: 40_000 });
    await store.publishCave(caveOf(1));
    const runs = range(1, 3).map((number) => runOf(number, { level: idOf(1), padding: 3000 }));
    expect((await saveAll(store, runs)).map(({ timeRank }) => timeRank)).toEqual([1, 2, 0]);
    expect(await kept(store, [3])).toEqual([3]);
  });

  test("caves go into a backup, and come out whole", async () => {
    const [source, target] = [await newDatabase(), newSqlite()];
    const store = storeOn(source);
    await store.publishCave(caveOf(1));
    await store.save(runOf(1, { level: idOf(1) }));
    const file = join(scratchFolder(), "backup.db");
    expect(cavemates(["backup", file, ...source.flags]).stdout).toContain("and 1 published cave ");
    expect(cavemates(["restore", file, ...target.flags]).stdout).toContain("and 1 published cave ");
    const restored = storeOn(target);
    expect(await restored.cave(idOf(1))).toEqual(await store.cave(idOf(1)));
    expect(gunzipSync(await restored.gzippedProof(idOf(1))).toString()).toBe("the proof of 1");
  });
});

test("with publishing off, what is there can still be played, and nothing is added", async () => {
  const database = newSqlite();
  await storeOn(database).publishCave(caveOf(1, { text: submissionOf().level }));
  const server = await host([...database.flags, "--publishing", "off"]);
  onTestFinished(() => server.stop());
  expect(await postJson(`${server.url}/api/caves`, submissionOf())).toMatchObject({
    status: 403,
    body: { reason: "publishingOff" },
  });
  expect(await getJson(`${server.url}/api/caves`)).toMatchObject({ caves: [{ id: idOf(1) }], canPublish: false });
  expect((await postJson(`${server.url}/api/rooms`, { level: idOf(1) })).status).toBe(201);
});
