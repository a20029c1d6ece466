import { StoreError } from "../store.ts";

export const DAMAGED = "the file is damaged, and was left as it is";
export const NOT_A_DATABASE = "the file is not a database, and was left as it is";

const REASONS: Readonly<Record<string, string>> = {
  SQLITE_FULL: "the disk is full",
  SQLITE_IOERR_WRITE: "the disk refuses to write, and may be full",
  SQLITE_IOERR_SHMSIZE: "the disk refuses to write, and may be full",
  SQLITE_BUSY: "another program has it locked",
  SQLITE_READONLY: "this user may not write to it",
  SQLITE_NOTADB: NOT_A_DATABASE,
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "there is no such host",
};

export function isDamage(error: unknown): boolean {
  return error instanceof Error && "code" in error && String(error.code).startsWith("SQLITE_CORRUPT");
}

/** Whatever a driver throws, in words for the host. */
export function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const { code = "", message = String(error) } = error as { code?: string; message?: string };
  return new StoreError(isDamage(error) ? DAMAGED : (REASONS[code] ?? (message || code)));
}
