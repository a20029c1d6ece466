// Where the database is, and how to say so without its password.

import { resolve } from "node:path";
import { UserError } from "../user-error.ts";

export type Location = { readonly file: string } | { readonly url: string };

/** Gone when it is closed. */
export const IN_MEMORY = { file: ":memory:" };
export const DEFAULT_DATA_DIR = "cavemates-data";
const FILE_NAME = "cavemates.db";

export interface LocationFlags {
  readonly data?: string;
  readonly databaseUrl?: string;
}

/** An environment variable that is set but empty counts as unset. */
export function locationOf({ data, databaseUrl: url }: LocationFlags): Location {
  if (data?.includes("://")) throw new UserError("--data takes a folder. For PostgreSQL, use --database-url.");
  if (!url) return { file: resolve(data || DEFAULT_DATA_DIR, FILE_NAME) };
  // An @ after the host means that part of a password would be taken for the address, and printed.
  if (/^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/.test(url) && URL.canParse(url)) return { url };
  throw new UserError(
    "--database-url must look like postgres://user:password@host:5432/name. In a password, write / ? # @ as %2F %3F %23 %40.",
  );
}

export function describeLocation(location: Location): string {
  if ("file" in location) return location.file;
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}
