// The flags of a cluster, checked. No message quotes the URL, which may hold a password.

import type { RedisOptions } from "ioredis";
import { UserError } from "../user-error.ts";

/** Fit for a path and for a host name. */
const SERVER_NAME = /^[a-z0-9][a-z0-9-]{0,31}$/;
const REDIS_PORT = 6379;

export interface ClusterFlags {
  readonly redisUrl?: string;
  readonly serverName?: string;
  readonly hasSharedDatabase?: boolean;
}

export type RedisAddress = Pick<RedisOptions, "host" | "port" | "username" | "password" | "db" | "tls">;

export interface Membership {
  readonly name: string;
  readonly redis: RedisAddress;
}

/** Nothing for a server by itself. */
export function membershipOf({ redisUrl, serverName, hasSharedDatabase }: ClusterFlags): Membership | undefined {
  if (!redisUrl && serverName) {
    throw new UserError("--server-name is for a server in a cluster. Give --redis-url too, or leave the name out.");
  }
  if (!redisUrl) return undefined;
  const redis = addressIn(redisUrl);
  if (!redis) {
    throw new UserError(
      "--redis-url must look like redis://:password@host:6379/0, or rediss:// for TLS. Percent-encode any sign in the password.",
    );
  }
  if (!hasSharedDatabase) {
    throw new UserError("Servers that share a Redis must share their records too. Give --database-url a PostgreSQL.");
  }
  if (!serverName || !SERVER_NAME.test(serverName)) {
    throw new UserError(
      "With --redis-url, each server needs a --server-name of its own, as the proxy knows it: 1 to 32 small letters, digits and hyphens.",
    );
  }
  return { name: serverName, redis };
}

function addressIn(text: string): RedisAddress | undefined {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d{0,4}$/.test(pathname) || search || hash) return undefined;
    return {
      host: hostname.replace(/^\[(.*)\]$/, "$1"),
      port: Number(port) || REDIS_PORT,
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      db: Number(pathname.slice(1)),
      tls: protocol === "rediss:" ? {} : undefined,
    };
  } catch {
    return undefined;
  }
}
