import benchmarks from "./vitest.config.ts";

export default { ...benchmarks, test: { ...benchmarks.test, include: ["tests/bench/directory.ts"] } };
