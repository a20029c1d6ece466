// `npm run tour`: the whole product, as its users meet it. It is too slow for every commit.

import tests from "../vitest.config.ts";

const { projects, ...settings } = tests.test;

export default {
  ...tests,
  test: {
    ...settings,
    include: ["tests/tour/*.tour.ts"],
    maxWorkers: 1,
    testTimeout: 900_000,
  },
};
