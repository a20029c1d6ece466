import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { precompress } from "./precompress.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const gameServer = `http://${process.env.CAVEMATES_HOST || "127.0.0.1"}:${process.env.PORT ?? 2567}`;
const UNUSED_COLYSEUS = /^(msgpackr|\.\/input\/RoomInput\.mjs|\.\/transport\/H3Transport\.mjs)$/;

/**
 * Left alone, the bundler makes a file for each set of pages that shares a module, and each file costs a play link
 * a kilobyte and a place in the queue. A cave needs all of the commons, and it is the game that is nearest its budget.
 */
const COMMONS = [
  /client\/src\/views\/(diggers\/)?[\w-]+\.ts$/,
  /client\/src\/(screens\/room\/play\/stat\.tsx|games\/cave\/death-line\.ts)$/,
  /shared\/src\/core\/(game|hash|variables)\.ts$/,
];
const CHUNKS = [
  { name: "first", tags: ["$initial" as const] },
  { name: "commons", test: (id: string) => COMMONS.some((pattern) => pattern.test(id)) },
];

export default defineConfig(({ command }) => ({
  root: here("."),
  base: "./",
  logLevel: command === "build" ? "warn" : "info",
  plugins: [precompress],
  resolve: {
    alias: [
      { find: UNUSED_COLYSEUS, replacement: here("src/unused-colyseus.ts") },
      { find: /^zod$/, replacement: here("src/zod-without-eval.ts") },
    ],
  },
  build: {
    outDir: here("../dist/client"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Otherwise each `const` becomes a `var`, which slows the rules that prediction runs.
      output: { topLevelVar: false, codeSplitting: { groups: CHUNKS } },
    },
  },
  // The scan for dependencies ignores tsconfig.json in a file that has `import.meta.glob`, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  // In development Vite serves the page, and passes the API and the rooms' sockets on.
  server: {
    host: process.env.CAVEMATES_HOST || true,
    proxy: { "/api/": { target: gameServer }, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target: gameServer, ws: true } },
  },
}));
