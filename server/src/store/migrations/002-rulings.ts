import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import type { ColumnTypes } from "../sql/database.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createRulings({ schema }: Kysely<unknown>, types: ColumnTypes): Promise<void> {
  await schema
    .createTable("rulings")
    .addColumn("subject", "text", (column) => column.primaryKey())
    .addColumn("kind", "text", required)
    .addColumn("text", "text", required)
    .addColumn("note", "text", required)
    .addColumn("made_at_ms", types.integer, required)
    .addColumn("ends_at_ms", types.integer, required)
    .execute();
  await schema
    .createTable("sweeps")
    .addColumn("task", "text", (column) => column.primaryKey())
    .addColumn("below", types.integer, required)
    .execute();
}
