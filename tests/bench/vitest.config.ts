// For the benchmarks that need the browser tests' helpers.

import tests from "../vitest.config.ts";

const { projects, ...settings } = tests.test;

export default {
  ...tests,
  test: { ...settings, include: ["tests/bench/{directory,drops,publish,watch}.ts"], testTimeout: 600_000 },
};
