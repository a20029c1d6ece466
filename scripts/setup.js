// Installs what is missing, and builds what has changed. It runs before anything is installed, so it is plain
// JavaScript with no imports but Node's own.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

const { env } = process;
const SOURCES = ["client", "server", "shared", "levels", "package.json", "package-lock.json", "tsconfig.base.json"];
/** Any other build empties these folders, and so voids its stamp. */
const STAMPS = ["dist/server/.sources", "dist/client/.sources"];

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
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  // Editors leave hidden locks, which may be links to nothing.
  return readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** A build empties `dist`, so a needless one would pull the page from under a server that runs from it. */
function buildIfChanged() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(file));
  const stamp = hash.digest("hex");
  if (STAMPS.every((path) => existsSync(path) && readFileSync(path, "utf8") === stamp)) return;
  npm("run --silent build");
  for (const path of STAMPS) writeFileSync(path, stamp);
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
  buildIfChanged();
} catch (error) {
  console.error(`Set-up stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
