import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: here("."),
  logLevel: "warn",
  build: { ssr: "record.ts", target: "node20", emptyOutDir: true, outDir: here("../../node_modules/.cache/replays") },
};
