// `npm run bench:NAME`: sets up, builds that benchmark of tests/bench, and runs it with the flags that follow.

import { spawnSync } from "node:child_process";

/** These use the tests' helpers, and so their runner. */
const IN_VITEST = ["directory", "drops", "publish", "watch"];
const IN_CHROMIUM = ["draw", "edit", "seek"];
const VITE = "node_modules/vite/bin/vite.js";

const [name = "", ...flags] = process.argv.slice(2);

/** @param {string[]} args */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

node("scripts/setup.js");
if (IN_VITEST.includes(name)) {
  node("node_modules/vitest/vitest.mjs", "run", "-c", "tests/bench/vitest.config.ts", `bench/${name}.ts`, ...flags);
} else if (IN_CHROMIUM.includes(name)) {
  node(VITE, "build", "-c", "tests/bench/browser.config.ts");
  node(`node_modules/.cache/bench/${name}.mjs`, ...flags);
} else {
  node(VITE, "build", "-c", "tests/bench/vite.config.ts");
  node("--expose-gc", `node_modules/.bench/${name}.js`, ...flags);
}
