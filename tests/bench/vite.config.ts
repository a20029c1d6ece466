// Benchmarks are bundled just as the server is, so that they time the code that ships.

import { fileURLToPath } from "node:url";
import server from "../../server/vite.config.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  ...server,
  root: here("."),
  build: {
    ...server.build,
    ssr: true,
    rolldownOptions: {
      ...server.build.rolldownOptions,
      input: [
        "steps.ts",
        "lag.ts",
        "solve.ts",
        "teammates.ts",
        "generate.ts",
        "records.ts",
        "spectators.ts",
        "spectators-guests.ts",
        "load/load.ts",
        "load/soak.ts",
        "load/churn.ts",
        "load/crowd.ts",
        "load/cavemates-server.ts",
        "load/plain-server.ts",
        "load/floor-server.ts",
      ].map(here),
    },
    // Two folders below the package, as server/src/paths.ts expects.
    outDir: here("../../node_modules/.bench"),
  },
};
