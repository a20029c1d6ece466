import { expect, test } from "vitest";
import { openDatabase } from "../../server/src/store/sql/database.ts";
import { newPostgres, POSTGRES_URL, query } from "./databases.ts";

test.skipIf(!POSTGRES_URL)("a migration looks at no schema but its own, since others may come and go", async () => {
  const [ours, theirs] = [await newPostgres(), await newPostgres()];
  await query(ours, "create table mine (id serial)");
  await query(theirs, "create table other (id serial)");
  const { db, close } = await openDatabase(ours.location);
  const tables = await db.introspection.getTables().finally(close);
  expect(tables.map(({ name }) => name)).toEqual(["mine"]);
});
