// `serve`, `backup` and `restore`, as a host runs them.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { NEVER_MS } from "#shared/net/admin.ts";
import { MIGRATION_TABLE } from "../../server/src/store/migrations/migrations.ts";
import { PRIMARY_KEYS } from "../../server/src/store/sql/tables.ts";
import { cavemates, host } from "../support/command.ts";
import { proxyTo } from "../support/proxy.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FROM_THE_FUTURE, newSqlite, onBothDatabases, query, storeOn } from "./databases.ts";
import { range, runOf, saveAll } from "./runs.ts";

const serve = (flags, options) => cavemates(["--port", "0", "--host", "127.0.0.1", ...flags], options);
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]);

async function contentOf(database) {
  const content = {};
  for (const [table, key] of Object.entries(PRIMARY_KEYS)) {
    const rows = await query(database, `select * from ${table} order by ${key}`);
    content[table] = rows.map(({ replay, ...row }) => ({ ...row, replay: replay && Buffer.from(replay).join() }));
  }
  return content;
}

onBothDatabases((newDatabase) => {
  test("a backup of a database in use is restored whole, here and into SQLite, and over nothing", async () => {
    const database = await newDatabase();
    // Enough places and owners for several pages of each.
    const runs = range(1, 60).map((number) => runOf(number, { board: `b${number % 9}`, owners: [..."abcd"] }));
    const store = storeOn(database);
    await saveAll(store, runs);
    await store.saveRulings([{ kind: "name", text: "Rude", note: "", madeAtMs: 1, endsAtMs: NEVER_MS }], 1);
    const content = await contentOf(database);
    const cwd = scratchFolder();
    expect(cavemates(["backup", "runs.db", ...database.flags], { cwd }).stdout).toContain("Backed up 60 runs");
    const backup = filesIn(cwd);
    expect(backup.map(([name]) => name)).toEqual(["runs.db"]);

    const targets = database.folder ? [newSqlite()] : [await newDatabase(), newSqlite()];
    for (const target of targets) {
      expect(cavemates(["restore", "runs.db", ...target.flags], { cwd }).stdout).toContain("Restored 60 runs");
      expect(await contentOf(target)).toEqual(content);
      expect(await storeOn(target).save(runOf(61, { board: "b1" }))).toEqual({ timeRank: 8, scoreRank: 8 });
    }
    const again = cavemates(["restore", "runs.db", ...targets[0].flags], { cwd });
    expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining("has runs already") });
    expect(filesIn(cwd)).toEqual(backup);
  });

  test("a backup has every table, those of later migrations too", async () => {
    const database = await newDatabase();
    const store = storeOn(database);
    const list = database.folder
      ? "select name from sqlite_master where type = 'table'"
      : "select tablename as name from pg_tables where schemaname = current_schema()";
    await store.check();
    const names = (await query(database, list))
      .map(({ name }) => name)
      .filter((name) => !name.startsWith(MIGRATION_TABLE));
    expect(names.sort()).toEqual(Object.keys(PRIMARY_KEYS).sort());
  });

  test("a server does not start on a newer database", async () => {
    const database = await newDatabase();
    await storeOn(database).check();
    await query(database, FROM_THE_FUTURE);
    const refusal = { status: 1, stdout: "", stderr: expect.stringMatching(/^Cannot use .* newer Cavemates.*\n$/) };
    expect(serve(database.flags)).toMatchObject(refusal);
  });
});

test.for(["stopped", "killed"])("the files of a newer server that was %s stay byte for byte", async (end) => {
  const newer = newSqlite();
  const store = storeOn(newer);
  await store.save(runOf(1));
  await store.connection.use((db) => sql.raw(FROM_THE_FUTURE).execute(db));
  if (end === "stopped") await store.close();
  const { folder, flags } = newSqlite();
  mkdirSync(folder);
  const names = end === "stopped" ? ["cavemates.db"] : ["cavemates.db", "cavemates.db-wal"];
  for (const name of names) writeFileSync(join(folder, name), readFileSync(join(newer.folder, name)));
  const before = filesIn(folder);
  expect(serve(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining("newer Cavemates") });
  // Whoever reads a log makes an index to it.
  expect(filesIn(folder).filter(([name]) => end === "stopped" || !name.endsWith("-shm"))).toEqual(before);
});

test("with no set-up, runs are kept in the current folder, where a backup finds them", async () => {
  const cwd = scratchFolder();
  const env = { CAVEMATES_DATA: "", CAVEMATES_DATABASE_URL: "", CAVEMATES_MAX_STORAGE: "" };
  const server = await host([], { cwd, env });
  onTestFinished(() => server.stop());
  expect(server.output.stdout).toMatch(/Runs are kept in: .*cavemates-data.cavemates\.db \(up to 1 GB\)/);
  expect(cavemates(["backup", "runs.db"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect([await server.stop(), server.output.stderr]).toEqual([0, ""]);
  expect(readdirSync(join(cwd, "cavemates-data"))).toEqual(["cavemates.db"]);
});

test("a server starts without its database, and says so without the password", async () => {
  const proxy = await proxyTo("http://127.0.0.1:1");
  proxy.cut();
  const address = `${new URL(proxy.url).host}/caves`;
  const server = await host([], { env: { CAVEMATES_DATABASE_URL: `postgres://ada:hush@${address}?password=hush` } });
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await server.stop()).toBe(0);
  expect(server.output.stderr).toContain(`Cannot use PostgreSQL at ${address}: `);
  expect(JSON.stringify(server.output)).not.toContain("hush");
});

test.for([
  [["backup", "new.db"], 1, "no server has kept runs there"],
  [["backup", "notes.txt"], 1, "notes.txt: it is there already"],
  [["backup", "nowhere/new.db"], 1, "nowhere/new.db: no such file or folder"],
  [["backup", "new.db", "--database-url", "postgres://127.0.0.1:1/hush@127.0.0.1/caves"], 1, "must look like"],
  [["backup", "new.db", "--data", "postgres://ada:hush@127.0.0.1/caves"], 1, "use --database-url"],
  [["restore", "notes.txt"], 1, "Cannot restore notes.txt: the file is not a database"],
  [["restore", "lost.db"], 1, "lost.db: no such file or folder"],
  [["serve", "--max-storage", "500"], 2, "like 500MB"],
])("%j is refused, and leaves nothing behind", ([args, status, message]) => {
  const cwd = scratchFolder({ "notes.txt": "my notes" });
  const result = cavemates(args, { cwd });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toContain("hush");
  expect(filesIn(cwd)).toEqual([["notes.txt", "my notes"]]);
});
