// Node 20 runs no TypeScript, so `npm run pictures` bundles these files first.

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: here("../../node_modules/.cache/pictures"),
    emptyOutDir: true,
    rolldownOptions: { input: [here("main.ts"), here("server-clock.ts")] },
  },
});
