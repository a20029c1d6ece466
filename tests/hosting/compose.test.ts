import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { findProgram } from "../support/programs.ts";

const compose = findProgram(
  ["docker-compose"],
  "the Compose test needs docker-compose on PATH (apt install docker-compose)",
);

test.skipIf(!compose)("the Compose file is valid, and passes on the public URL", () => {
  const env = { ...process.env, CAVEMATES_PUBLIC_URL: "https://caves.example.org" };
  expect(execFileSync(compose, ["config"], { env, encoding: "utf8" })).toContain(
    "CAVEMATES_PUBLIC_URL: https://caves.example.org",
  );
});
