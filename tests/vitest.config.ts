import { defineConfig } from "vitest/config";
import { COLYSEUS_ADD_ONS } from "../server/vite.config.ts";
import { bindImports } from "./bind-imports.ts";
import { SlowestFirst } from "./slowest-first.ts";

// The package suite needs installed copies, which .ci/run makes and then names here.
const IS_INSTALLED = Boolean(process.env.CAVEMATES_INSTALLED);
const SUITES = IS_INSTALLED ? "tests/package/*.test.ts" : "tests/!(package)/*.test.ts";
/** These replace globals, timers or modules, or start Colyseus, of which a process has one. */
const ISOLATED = [
  "tests/{client,guard,room}/*.test.ts",
  "tests/{bots/hired,endless/generated-caves,endless/progress,endless/routes,net/ticker}.test.ts",
];

export default defineConfig({
  plugins: [bindImports],
  resolve: { alias: [COLYSEUS_ADD_ONS] },
  test: {
    projects: [
      // Most files share their worker with the ones before, which halves the cost of the quick ones.
      { extends: true, test: { name: "shared", include: [SUITES], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: "isolated", include: IS_INSTALLED ? [] : ISOLATED } },
    ],
    setupFiles: ["tests/support/fresh-connections.ts"],
    server: { deps: { inline: ["colyseus"] } },
    // Most of the time goes on waiting for real 30 Hz rooms, so files can share a core.
    maxWorkers: 4,
    sequence: { sequencer: SlowestFirst },
    // Generous: tests wait on conditions, and these only end a test that would hang.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 30 } },
  },
});
