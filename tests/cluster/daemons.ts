// A Redis and an nginx of the test's own, on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findProgram } from "../support/programs.ts";

export const redisPath = findProgram(["redis-server"], "the cluster's tests need Redis (apt install redis-server)");
export const nginxPath = findProgram(["nginx", "/usr/sbin/nginx"], "the proxy's tests need nginx (apt install nginx)");

export const REDIS_PASSWORD = "sesame/for-redis";

const PATH_VARIABLE = `\${CAVEMATES_PATH}`;
const taken = new Set();

/** Below the range that systems hand out by themselves, so that it is still free when its server restarts. */
export async function freePort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 12_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    await new Promise((closed) => probe.close(closed));
    if (!isFree || taken.has(port)) continue;
    taken.add(port);
    return port;
  }
}

async function run(program, args, port) {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(child, "exit");
  const knock = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  };
  const stop = () => child.kill("SIGKILL") && ended;
  await vi.waitFor(knock, { timeout: 20_000, interval: 20 }).catch(async (error) => {
    await stop();
    throw error;
  });
  return { stop, signal: (signal) => child.kill(signal) };
}

/** It keeps nothing on disk. */
export async function startRedis(port) {
  const args = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", REDIS_PASSWORD];
  const url = `redis://:${encodeURIComponent(REDIS_PASSWORD)}@127.0.0.1:${port}`;
  return { ...(await run(redisPath, args, port)), port, url };
}

/** Runs files of deploy/nginx as they are, but for the addresses and paths that `changes` replaces. */
export async function startNginx(port, names, changes) {
  const folder = mkdtempSync(join(tmpdir(), "cavemates-nginx-"));
  const allChanges = Object.entries({ ...changes, "/var/log/nginx": folder });
  const sites = ["common.conf", ...names];
  for (const name of ["cavemates-forwarding.inc", ...sites]) {
    const shipped = readFileSync(join("deploy/nginx", name), "utf8");
    writeFileSync(
      join(folder, name),
      allChanges.reduce((text, [from, to]) => text.replaceAll(from, to), shipped),
    );
  }
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const http = ["access_log off;", ...temporary, ...sites.map((name) => `include ${name};`)].join("\n");
  writeFileSync(join(folder, "main.conf"), `daemon off; master_process off; pid pid; events {} http { ${http} }`);
  const nginx = await run(nginxPath, ["-p", folder, "-c", join(folder, "main.conf")], port);
  return {
    logs: () => ["access.log", "error.log"].map((name) => readFileSync(join(folder, name), "utf8")).join(""),
    async stop() {
      await nginx.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The cluster's site under `path`, with one of the lists of servers. */
export function startClusterProxy(port, path, servers, changes) {
  const site = { "listen 80;": `listen 127.0.0.1:${port};`, [PATH_VARIABLE]: path };
  return startNginx(port, ["cluster.conf.template", servers], { ...site, ...changes });
}
