// libsql as Kysely wants it, with its sharp edges covered.

import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Libsql from "libsql";

const MAX_KEPT_STATEMENTS = 200;

export function forKysely(native: Libsql.Database): SqliteDatabase {
  // A statement's memory is outside the heap, so the collector would be in no hurry to free one for every query.
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text: string): SqliteStatement {
      if (statements.size > MAX_KEPT_STATEMENTS) statements.clear();
      const statement =
        statements.get(text) ??
        (text.startsWith("select") ? prepareSelect(native, text) : (native.prepare(text) as SqliteStatement));
      statements.set(text, statement);
      return statement;
    },
    close: () => native.close(),
    get inTransaction(): boolean {
      return native.inTransaction;
    },
  };
}

/** Text that is not UTF-8, as in a damaged file, would abort the whole process. So all text comes out as hex. */
function prepareSelect(native: Libsql.Database, text: string): SqliteStatement {
  const columns = native
    .prepare(text)
    .columns()
    .map(({ name }) => `iif(typeof("${name}") = 'text', hex("${name}"), "${name}") as "${name}"`);
  const statement = native.prepare(`select ${columns.join()} from (${text})`);
  const all = (parameters: readonly unknown[]): object[] => (statement.all(parameters) as object[]).map(decoded);
  return {
    reader: true,
    all,
    iterate: (parameters) => all(parameters).values(),
    run: (parameters) => statement.run(parameters),
  };
}

/** Also makes a Buffer of a blob, as pg does. */
function decoded(row: object): object {
  const decode = (value: unknown): unknown => {
    if (typeof value === "string") return Buffer.from(value, "hex").toString();
    return value instanceof ArrayBuffer ? Buffer.from(value) : value;
  };
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, decode(value)]));
}
