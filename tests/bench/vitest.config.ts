// For the benchmark that needs the browser tests' helpers.

import tests from "../vitest.config.ts";

export default { ...tests, test: { ...tests.test, include: ["tests/bench/drops.ts"], testTimeout: 600_000 } };
