// Installs what is missing, then builds. It runs before anything is installed, so it is plain
// JavaScript with no imports but Node's own.

import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;

/** @param {string} args */
function npm(args) {
  // The flags undo what an outer `npm install --global` hands down through the environment.
  execSync(`npm ${args} --global=false --prefix .`, { stdio: ["ignore", process.stderr, process.stderr] });
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** Whether every dependency is there at its pinned version, which a `git pull` may have changed. */
function isInstalled() {
  const { dependencies, devDependencies } = manifestIn(".");
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, wanted]) => manifestIn(join("node_modules", name)).version === wanted.split("@").at(-1),
  );
}

/**
 * `npm install --global git+…` links its target to a temporary clone, and then deletes the clone.
 * This undoes the link; `bundleDependencies` makes npm wait for us before it unpacks the rest.
 */
function unlinkTemporaryClone() {
  const target = join(execSync("npm root --global", { encoding: "utf8" }).trim(), env.npm_package_name ?? "cavemates");
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  unlinkSync(target);
  mkdirSync(target);
}

try {
  if (env._PACOTE_NO_PREPARE_ && env.npm_config_global) unlinkTemporaryClone();
  if (!isInstalled()) {
    console.error("Installing what Cavemates needs…");
    // On Node 20 npm would print sixty lines of warnings that Colyseus wants Node 22. It runs on both.
    npm("ci --include=dev --ignore-scripts --loglevel=error --no-audit --no-fund");
  }
  npm("run --silent build");
} catch (error) {
  console.error(`Set-up stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
