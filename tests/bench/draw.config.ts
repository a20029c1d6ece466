// The drawing benchmark only drives Chromium, so its packages stay outside the bundle.

export default {
  logLevel: "warn",
  build: {
    ssr: "tests/bench/draw.ts",
    outDir: "node_modules/.cache/bench-draw",
    rolldownOptions: { output: { entryFileNames: "draw.mjs" } },
  },
};
