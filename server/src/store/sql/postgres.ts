import { Socket } from "node:net";
import { CompiledQuery, Kysely, sql } from "kysely";
import pg from "pg";
import { within } from "../deadline.ts";
import { checkFormat, MIGRATION_TABLE, migrate } from "../migrations/migrations.ts";
import type { Database, Format } from "./database.ts";
import { OwnSchemaDialect } from "./own-schema.ts";
import type { Db } from "./tables.ts";

const MAX_CONNECTIONS = 4;
const KEEP_ALIVE_MS = 10_000;
const GOODBYE_MS = 200;
/**
 * The SQLSTATEs that fail only their statement: bad data, a constraint, a deadlock, a lack of resources, a lock's timeout
 * or a cancel. After any other failure the connections may hang, or lead to a standby or an empty database.
 */
const OF_ONE_STATEMENT = /^(22|23|40|53|54|55P03|57014)/;

export async function openPostgres(url: string, patienceMs: number): Promise<Database> {
  const sockets = new Set<Socket>();
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: "cavemates",
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: patienceMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    types,
    stream(): Socket {
      const socket = new Socket().on("close", () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // The query that meets a broken connection reports it. Unheard, these would end the thread.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  // A server that vanishes in the middle of a save must not keep the others waiting for the ledger.
  const limits = `set idle_in_transaction_session_timeout = ${2 * patienceMs}; set lock_timeout = ${patienceMs}`;
  const db: Db = new Kysely({
    dialect: new OwnSchemaDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(CompiledQuery.raw(limits))),
    }),
  });

  async function close(): Promise<void> {
    await within(GOODBYE_MS, pool.end()).catch(() => {});
    for (const socket of sockets) socket.destroy();
  }

  try {
    const { schema, format } = await within(patienceMs, inspect(db));
    return {
      db,
      format,
      migrate: () => migrate(db, { integer: "bigint", bytes: "bytea" }, schema),
      checkInPlace(): void {},
      survives: (error) => error instanceof pg.DatabaseError && OF_ONE_STATEMENT.test(error.code ?? ""),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function inspect(db: Db): Promise<{ schema: string | undefined; format: Format }> {
  const { rows } = await sql<{ schema: string | null; ours: string | null }>`
    select current_schema() as schema, to_regclass(${MIGRATION_TABLE}) as ours`.execute(db);
  return { schema: rows[0].schema ?? undefined, format: rows[0].ours ? await checkFormat(db) : "empty" };
}
