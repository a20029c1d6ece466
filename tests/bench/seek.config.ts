// Like the drawing benchmark, this one only drives Chromium.

export default {
  logLevel: "warn",
  build: {
    ssr: "tests/bench/seek.ts",
    outDir: "node_modules/.cache/bench-seek",
    rolldownOptions: { output: { entryFileNames: "seek.mjs" } },
  },
};
