// For the benchmarks that only drive Chromium, so their packages stay outside the bundle.

export default {
  logLevel: "warn",
  build: {
    ssr: true,
    outDir: "node_modules/.cache/bench",
    rolldownOptions: {
      input: ["draw", "edit", "seek"].map((name) => `tests/bench/${name}.ts`),
      output: { entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs" },
    },
  },
};
