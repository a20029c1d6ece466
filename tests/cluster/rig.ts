// Two built servers with Redis and PostgreSQL, behind the proxy that we ship.

import { afterAll, beforeAll } from "vitest";
import { asAdmin, POSTGRES_URL, uniqueName } from "../store/databases.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { openRoom } from "../support/http.ts";
import { freePort, nginxPath, redisPath, startClusterProxy, startRedis } from "./daemons.ts";

export const canRunCluster = Boolean(redisPath && nginxPath && POSTGRES_URL);

/** `url` is the proxy's. `a` and `b` can also be called directly, to choose which of them is asked. */
export function useCluster(extraFlags = []) {
  const schema = uniqueName();
  const cluster = { outputs: [] };
  const ports = {};

  cluster.flagsOf = (name) => [
    ...["--server-name", name, "--redis-url", cluster.redis.url, "--levels", FIXTURE_LEVELS],
    ...["--database-url", `${POSTGRES_URL}?options=-c%20search_path%3D${schema}`],
    ...["--public-url", cluster.url, "--trust-proxy", "loopback", ...extraFlags],
  ];

  cluster.start = async (name, flags = []) => {
    const server = await host([...cluster.flagsOf(name), "--port", ports[name], ...flags]);
    const url = `http://127.0.0.1:${ports[name]}`;
    cluster.outputs.push(server.output);
    /** The room is made here, and then reached through the proxy. */
    const open = async (settings) => ({ ...(await openRoom(url, { level: "pair", ...settings })), url: cluster.url });
    cluster[name] = { ...server, url, openRoom: open };
  };

  cluster.restartRedis = async () => {
    await cluster.redis?.stop();
    cluster.redis = await startRedis(ports.redis);
  };

  beforeAll(async () => {
    for (const part of ["redis", "proxy", "a", "b"]) ports[part] = await freePort();
    cluster.url = `http://127.0.0.1:${ports.proxy}/caves`;
    await Promise.all([asAdmin(`create schema ${schema}`), cluster.restartRedis()]);
    const addresses = Object.fromEntries(
      [" ", ";"].flatMap((end) => [
        [`:2567${end}`, `:${ports.a}${end}`],
        [`:2568${end}`, `:${ports.b}${end}`],
      ]),
    );
    cluster.proxy = await startClusterProxy(ports.proxy, "/caves", "servers-fixed.conf", addresses);
    await Promise.all([cluster.start("a"), cluster.start("b")]);
  });

  afterAll(async () => {
    await Promise.all([cluster.a, cluster.b, cluster.proxy, cluster.redis].map((part) => part?.stop("SIGKILL")));
    await asAdmin(`drop schema ${schema} cascade`);
  });

  return cluster;
}
