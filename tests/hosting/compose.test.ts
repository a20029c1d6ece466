import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProgram } from "../support/programs.ts";

const compose = findProgram(
  ["docker-compose"],
  "the Compose test needs docker-compose on PATH (apt install docker-compose)",
);

test.skipIf(!compose)("the Compose file is valid, passes on the public URL, and has a volume for the runs", () => {
  const env = { ...process.env, CAVEMATES_PUBLIC_URL: "https://caves.example.org" };
  const config = execFileSync(compose, ["config"], { env, encoding: "utf8" });
  expect(config).toContain("CAVEMATES_PUBLIC_URL: https://caves.example.org");
  const [, folder] = /CAVEMATES_DATA=(\S+)/.exec(readFileSync("Dockerfile", "utf8"));
  expect(config).toMatch(new RegExp(`(data:|target: )${folder}\\b`));
});
