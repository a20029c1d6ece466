import { type Kysely, PostgresDialect, PostgresIntrospector, sql, type TableMetadata } from "kysely";

/**
 * The migrator asks only whether its own tables exist. Kysely's answer looks into every column of
 * every schema, and fails if another program drops one of them meanwhile.
 */
export class OwnSchemaDialect extends PostgresDialect {
  override createIntrospector(db: Kysely<unknown>): PostgresIntrospector {
    const introspector = new PostgresIntrospector(db);
    introspector.getTables = async (): Promise<TableMetadata[]> => {
      const { rows } = await sql<{ name: string; schema: string }>`
        select tablename as name, schemaname as schema from pg_tables where schemaname = current_schema()`.execute(db);
      return rows.map((table) => ({ ...table, isView: false, columns: [] }));
    };
    return introspector;
  }
}
