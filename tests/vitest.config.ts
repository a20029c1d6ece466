import { defineConfig } from "vitest/config";
import { COLYSEUS_ADD_ONS } from "../server/vite.config.ts";
import { bindImports } from "./bind-imports.ts";

export default defineConfig({
  plugins: [bindImports],
  resolve: { alias: [COLYSEUS_ADD_ONS] },
  test: {
    // The package suite needs installed copies, which .ci/run makes and then names here.
    include: process.env.CAVEMATES_INSTALLED ? ["tests/package/*.test.ts"] : ["tests/!(package)/*.test.ts"],
    server: { deps: { inline: ["colyseus"] } },
    // Most of the time goes on waiting for real 30 Hz rooms, so files can share a core.
    maxWorkers: 3,
    // Generous: tests wait on conditions, and these only end a test that would hang.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 15 } },
  },
});
