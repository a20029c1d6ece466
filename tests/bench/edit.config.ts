import seek from "./seek.config.ts";

export default {
  ...seek,
  build: {
    ssr: "tests/bench/edit.ts",
    outDir: "node_modules/.cache/bench-edit",
    rolldownOptions: { output: { entryFileNames: "edit.mjs" } },
  },
};
