import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Importing `colyseus` as it comes would also load its add-ons, one of which reads `.env` and
// `/etc/environment` into the process. So it is bundled, with those parts left empty.
// PM2's agent would patch `http`, sample the event loop and catch uncaught exceptions.
export const COLYSEUS_ADD_ONS = {
  find: /^(@colyseus\/(auth|tools|monitor|playground|redis-presence|redis-driver)|@pm2\/io)$/,
  replacement: here("empty-module.ts"),
};

const COLYSEUS_IMPORTS = ["@better-auth/utils", "debug", "ms", "msgpackr", "nanoid", "rou3", "set-cookie-parser"];

export default defineConfig({
  root: here("."),
  logLevel: "warn",
  resolve: { alias: [COLYSEUS_ADD_ONS] },
  // So is the client that bots use, with what it imports, so that the build needs only our own dependencies.
  // Kysely and zod are hundreds of small files, which load far quicker as one.
  ssr: {
    noExternal: [/^@colyseus\/(?!schema)/, "colyseus", "colyseus.js", ...COLYSEUS_IMPORTS, "kysely", "zod"],
  },
  build: {
    ssr: true,
    target: "node20",
    outDir: here("../dist/server"),
    emptyOutDir: true,
    rolldownOptions: {
      // On a slow machine, `npm start` would print a table of the bundler's timings.
      checks: { bundlerTimings: false },
      // The command, and what it runs on other threads.
      input: [
        "src/main.ts",
        "src/bots/bot-thread.ts",
        "src/caves/job-thread.ts",
        "src/endless/cave-thread.ts",
        "src/referee/replay-thread.ts",
        "src/store/thread/store-thread.ts",
      ].map(here),
      output: {
        // Flat, because src/paths.ts counts on being two folders below the package.
        chunkFileNames: "[name]-[hash].js",
        // Otherwise each `const` becomes a `var`, which V8 cannot fold into the rules' loops.
        topLevelVar: false,
      },
    },
  },
});
