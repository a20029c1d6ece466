// A records page, a save and the sweeps, with a million runs stored. `npm run bench:records`, which takes another count after `--`.
//
// PostgreSQL is measured too under `.ci/with-postgres`. Each database needs about 2 GB in the temporary folder.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { sql } from "kysely";
import { NEVER_MS } from "#shared/net/admin.ts";
import { RECORD_PLACES } from "#shared/net/runs.ts";
import { Sweeper } from "../../server/src/admin/sweeper.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { boardOf } from "../../server/src/store/board.ts";
import { locationOf } from "../../server/src/store/location.ts";
import { contentsOf } from "../../server/src/store/sql/copying.ts";
import { openDatabase } from "../../server/src/store/sql/database.ts";
import { Worth } from "../../server/src/store/sql/tables.ts";
import { ThreadedStore } from "../../server/src/store/thread/threaded-store.ts";
import { range, runOf, saveAll } from "../store/runs.ts";
import { host } from "../support/command.ts";
import { getJson } from "../support/http.ts";

const RUNS = Number(process.argv[2] ?? 1_000_000);
const OTHER_BOARDS = 2000;
const SAMPLES = 300;
const [[LEVEL, level]] = loadCatalogue(["levels"], console.error);
const board = boardOf(LEVEL, level);

const openStore = (location, maxBytes) =>
  ThreadedStore.open(
    { location, maxBytes },
    { tellHost: console.error, threadFile: resolve("dist/server/store-thread.js") },
  );

/** The level's own records are really saved. The rest are copies of one, written in bulk: half on that level. */
async function fill(location) {
  const store = await openStore(location);
  const records = range(1, 8 * RECORD_PLACES).map((number) => runOf(number, { board, players: 1 + (number % 8) }));
  await saveAll(store, records);
  await store.close();

  const { db, close } = await openDatabase(location);
  const lastHolder = records.length + 2 * OTHER_BOARDS * RECORD_PLACES;
  const statements = [
    ...("file" in location ? ["pragma cache_size = -200000"] : []),
    `with recursive numbers (n) as (select ${records.length + 1} union all select n + 1 from numbers where n < ${RUNS})
     insert into runs select n, 'run-' || n,
       case when n % 2 = 0 then board else 'board-' || (n / 2 % ${OTHER_BOARDS}) end, played_at_ms + n,
       case when n % 2 = 1 and n <= ${lastHolder} then ${Worth.record} when n % 3 = 0 then ${Worth.unranked}
         else ${Worth.ranked} end,
       bytes, 0, 0, replace(listing, 'run-1', 'run-' || n), replay
     from numbers cross join runs where serial = 1`,
    `insert into places select board, kind, people_only, 1, place, serial, 100, played_at_ms
     from (select board, serial, played_at_ms, row_number() over (partition by board order by serial) as place
       from runs where worth = ${Worth.record} and serial > ${records.length}) as holders
     cross join (select distinct kind, people_only from places) as tables`,
    "insert into owners select serial, 'owner-' || (serial / 50), played_at_ms from runs",
    `update ledger set last_serial = ${RUNS}, bytes = (select sum(bytes) from runs)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  const { bytes } = await db.selectFrom("ledger").select("bytes").executeTakeFirst();
  const count = (await contentsOf(db)).runs;
  await close();
  return { bytes, count };
}

async function report(name, work) {
  const times = [];
  for (const sample of range(1, SAMPLES)) {
    const began = performance.now();
    await work(sample);
    times.push(performance.now() - began);
  }
  const first = times[0].toFixed(1);
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (SAMPLES - 1))].toFixed(1);
  console.log(`  ${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, the first ${first} ms`);
}

/** With a reader who comes back every few milliseconds. */
async function reportSweep(name, store) {
  const began = performance.now();
  const times = [];
  let isDone = false;
  void new Sweeper(store).wake().then(() => {
    isDone = true;
  });
  while (!isDone) {
    const asked = performance.now();
    await store.records({ board, by: "time", players: 1 });
    times.push(performance.now() - asked);
    await delay(20);
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(0);
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  if ((await store.rulings()).isSweeping) throw new Error(`${name} was broken off`);
  console.log(`  ${name}: ${seconds} s; a read meanwhile: 99th percentile ${at(0.99)} ms, the longest ${at(1)} ms`);
}

async function measure(name, flags) {
  const location = locationOf(flags);
  const { bytes, count } = await fill(location);
  console.log(`${name}, ${count} runs`);

  const server = await host(flags.data ? ["--data", flags.data] : ["--database-url", flags.databaseUrl]);
  try {
    await report("GET /healthz, for comparison", () => getJson(`${server.url}/healthz`));
    for (const path of [`/api/records?level=${LEVEL}`, "/api/replays"]) {
      await report(`GET ${path}`, async () => {
        if (!((await getJson(server.url + path)).length > 0)) throw new Error(`${path} lists nothing`);
      });
    }
  } finally {
    await server.stop();
  }

  const store = await openStore(location, bytes);
  const record = (sample) => runOf(RUNS + sample, { board, score: 10 + sample, padding: 1500, owners: ["ada"] });
  await report("saving a record, at the cap", (sample) => store.save(record(sample)));
  await store.removeRun(`run-${RUNS + SAMPLES}`);
  await reportSweep("removing a record", store);
  await store.saveRulings([{ kind: "name", text: "Bo", note: "", madeAtMs: 1, endsAtMs: NEVER_MS }], 1);
  await reportSweep("removing a name", store);
  await store.close();
}

const data = mkdtempSync(join(tmpdir(), "cavemates-bench-"));
await measure("SQLite", { data }).finally(() => rmSync(data, { recursive: true }));
if (process.env.TEST_POSTGRES_URL) await measure("PostgreSQL", { databaseUrl: process.env.TEST_POSTGRES_URL });
else console.log("For PostgreSQL too: .ci/with-postgres npm run bench:records");
