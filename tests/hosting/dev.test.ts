import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../cluster/daemons.ts";
import { scratchFolder } from "../support/scratch.ts";

const SOURCES = ["client", "server", "shared", "levels", "scripts", "package.json", "tsconfig.base.json"];
const PATIENCE = { timeout: 40_000 };

/** With a `dist` and a cache of its own, since other tests run from ours. */
function copyOfProject() {
  const folder = scratchFolder();
  for (const name of [...SOURCES, "dist/client"]) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  for (const name of readdirSync("node_modules").filter((name) => !name.startsWith("."))) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
  return folder;
}

test("`npm run dev` starts without a complaint, passes the API on, and stops with npm", async () => {
  const [cwd, port] = [copyOfProject(), await freePort()];
  const flags = ["--host", "127.0.0.1", "--port", port];
  const env = { ...process.env, NO_COLOR: "1" };
  const npm = spawn("npm", ["run", "dev", "--silent", "--ignore-scripts", "--", ...flags], {
    cwd,
    env,
    detached: true,
  });
  const seen = { stdout: "", stderr: "", hasEnded: false };
  for (const name of ["stdout", "stderr"]) npm[name].on("data", (text) => (seen[name] += text));
  // Its output closes only when the last process that it started has ended.
  npm.on("close", () => (seen.hasEnded = true));
  onTestFinished(() => seen.hasEnded || process.kill(-npm.pid, "SIGKILL"));
  const answers = (url) =>
    fetch(url).then(
      ({ ok }) => ok,
      () => false,
    );

  await expect.poll(() => seen.stdout, PATIENCE).toContain("Local:");
  await expect.poll(() => answers(`http://127.0.0.1:${port}/healthz`), PATIENCE).toBe(true);
  expect(await answers(`${seen.stdout.match(/http:\S+/)[0]}api/levels`)).toBe(true);
  const hasScannedImports = () => existsSync(join(cwd, "node_modules/.vite/deps/_metadata.json"));
  await expect.poll(() => seen.stderr || hasScannedImports(), PATIENCE).toBe(true);

  npm.kill();
  await expect.poll(() => seen.hasEnded, PATIENCE).toBe(true);
}, 120_000);
