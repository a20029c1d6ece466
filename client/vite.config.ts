import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const gameServer = `http://${process.env.CAVEMATES_HOST || "127.0.0.1"}:${process.env.PORT ?? 2567}`;
const UNUSED_COLYSEUS = /^(msgpackr|\.\/input\/RoomInput\.mjs|\.\/transport\/H3Transport\.mjs)$/;

export default defineConfig(({ command }) => ({
  root: here("."),
  base: "./",
  logLevel: command === "build" ? "warn" : "info",
  resolve: { alias: [{ find: UNUSED_COLYSEUS, replacement: here("src/unused-colyseus.ts") }] },
  build: {
    outDir: here("../dist/client"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Otherwise each `const` becomes a `var`, which slows the rules that prediction runs.
    rolldownOptions: { output: { topLevelVar: false } },
  },
  // In development Vite serves the page, and passes the API and the rooms' sockets on.
  server: {
    host: process.env.CAVEMATES_HOST || true,
    proxy: { "/api/": { target: gameServer }, "^/[\\w-]+/[\\w-]+\\?sessionId=": { target: gameServer, ws: true } },
  },
}));
