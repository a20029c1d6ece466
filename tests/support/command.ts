// The built `cavemates` command, run as a user would.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LIFTED_LIMITS } from "../../server/src/guard/limits.ts";

export const FIXTURE_LEVELS = resolve("tests/fixtures/levels");
const BUILT = [process.execPath, resolve("dist/server/main.js")];
const LIFTED = Object.fromEntries(
  Object.entries(LIFTED_LIMITS).map(([name, value]) => [
    `CAVEMATES_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`,
    String(value),
  ]),
);

/** Without the settings of whoever runs the tests. */
function environment(extra) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PORT$|CAVEMATES_)/.test(name));
  return { ...Object.fromEntries(inherited), ...extra };
}

export function cavemates(args, { env, ...options } = {}) {
  const settings = { encoding: "utf8", timeout: 30_000, env: environment(env), ...options };
  const { status, stdout, stderr } = spawnSync(BUILT[0], [BUILT[1], ...args], settings);
  const jsonLines = () =>
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, jsonLines };
}

/**
 * Starts a server on a free port of the loopback address. Without `--data`, what it stores goes with it.
 * Its limits on one address and on load are lifted, but for those that `args` or `env` set.
 */
export async function host(args = [], { command = BUILT, env, cwd } = {}) {
  const flags = ["--port", "0", "--host", "127.0.0.1", ...args];
  const data = mkdtempSync(join(tmpdir(), "cavemates-data-"));
  const settings = { env: environment({ CAVEMATES_DATA: data, CAVEMATES_GRACE: "0", ...LIFTED, ...env }), cwd };
  const child = spawn(command[0], [...command.slice(1), ...flags], settings);
  const closed = once(child, "close").finally(() => rmSync(data, { recursive: true, force: true }));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  }
  await new Promise((ready, fail) => {
    child.stdout.on("data", () => output.stdout.includes("Ctrl+C") && ready());
    closed.then(() => fail(new Error(`the server did not start: ${output.stderr}`)), fail);
  });
  return {
    url: /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)[0],
    pid: child.pid,
    output,
    signal: (signal) => child.kill(signal),
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
