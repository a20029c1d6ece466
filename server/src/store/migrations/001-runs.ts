import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import type { ColumnTypes } from "../sql/database.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createRuns(db: Kysely<unknown>, types: ColumnTypes): Promise<void> {
  const { schema } = db;
  const steps = [
    schema
      .createTable("ledger")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("last_serial", types.integer, required)
      .addColumn("bytes", types.integer, required),

    schema
      .createTable("runs")
      .addColumn("serial", types.integer, (column) => column.primaryKey())
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("board", "text", required)
      .addColumn("played_at_ms", types.integer, required)
      .addColumn("worth", "integer", required)
      .addColumn("bytes", "integer", required)
      .addColumn("time_rank", "integer", required)
      .addColumn("score_rank", "integer", required)
      .addColumn("listing", "text", required)
      .addColumn("replay", types.bytes, required),
    schema.createIndex("runs_by_worth").on("runs").columns(["worth", "played_at_ms", "serial"]),

    schema
      .createTable("places")
      .addColumn("board", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("people_only", "integer", required)
      .addColumn("players", "integer", required)
      .addColumn("place", "integer", required)
      .addColumn("run", types.integer, (column) => column.notNull().references("runs.serial"))
      .addColumn("mark", types.integer, required)
      .addColumn("played_at_ms", types.integer, required)
      .addPrimaryKeyConstraint("places_key", ["board", "kind", "people_only", "players", "place"]),
    schema.createIndex("places_by_run").on("places").column("run"),
    schema.createIndex("places_by_age").on("places").columns(["place", "played_at_ms", "run"]),

    schema
      .createTable("owners")
      .addColumn("run", types.integer, (column) => column.notNull().references("runs.serial").onDelete("cascade"))
      .addColumn("owner", "text", required)
      .addColumn("played_at_ms", types.integer, required)
      .addPrimaryKeyConstraint("owners_key", ["run", "owner"]),
    schema.createIndex("owners_by_age").on("owners").columns(["owner", "played_at_ms", "run"]),
  ];
  for (const step of steps) await step.execute();
  await sql`insert into ledger (id, last_serial, bytes) values (1, 0, 0)`.execute(db);
}
