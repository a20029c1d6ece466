import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import type { ColumnTypes } from "../sql/database.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
/** Last in the gallery's indexes, so that a filter reads no row that it leaves out. */
const FILTERS = ["game", "min_players", "max_players"];

export async function createCaves({ schema }: Kysely<unknown>, types: ColumnTypes): Promise<void> {
  const steps = [
    schema
      .createTable("caves")
      .addColumn("serial", types.integer, (column) => column.primaryKey())
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("family", types.integer, required)
      .addColumn("version", "integer", required)
      .addColumn("is_latest", "integer", required)
      .addColumn("standing", "text", required)
      .addColumn("digest", "text", required)
      .addColumn("owner", "text", required)
      .addColumn("game", "text", required)
      .addColumn("min_players", "integer", required)
      .addColumn("max_players", "integer", required)
      .addColumn("plays", types.integer, required)
      .addColumn("clears", types.integer, required)
      .addColumn("bytes", "integer", required)
      .addColumn("record_bytes", types.integer, required)
      .addColumn("search", "text", required)
      .addColumn("facts", "text", required),
    schema
      .createIndex("caves_by_age")
      .on("caves")
      .columns(["standing", "is_latest", "serial", ...FILTERS]),
    schema
      .createIndex("caves_by_plays")
      .on("caves")
      .columns(["standing", "is_latest", "plays", "serial", ...FILTERS]),
    schema.createIndex("caves_by_family").on("caves").columns(["family", "version"]),
    schema.createIndex("caves_by_digest").on("caves").column("digest"),
    schema.createIndex("caves_by_owner").on("caves").columns(["owner", "is_latest", "serial"]),

    schema
      .createTable("cave_files")
      .addColumn("cave", types.integer, (column) => column.primaryKey().references("caves.serial"))
      .addColumn("text", types.bytes, required)
      .addColumn("proof", types.bytes, required),

    schema
      .createTable("cave_runs")
      .addColumn("run", types.integer, (column) => column.primaryKey().references("runs.serial").onDelete("cascade"))
      .addColumn("family", types.integer, (column) => column.notNull().references("caves.serial")),
    schema.createIndex("cave_runs_by_family").on("cave_runs").columns(["family", "run"]),
  ];
  for (const step of steps) await step.execute();
}
