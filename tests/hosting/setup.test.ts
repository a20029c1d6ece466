import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

const BUILD = `
  const fs = require("node:fs");
  for (const part of ["server", "client"]) fs.mkdirSync("dist/" + part, { recursive: true });
  fs.appendFileSync("builds", "x");`;

test("set-up builds again only if a source has changed, or a build is gone", () => {
  const cwd = scratchFolder({
    "package.json": JSON.stringify({ scripts: { build: "node build.cjs" } }),
    "build.cjs": BUILD,
    ...Object.fromEntries(["client/a", "server/a", "shared/a", "levels/a/b"].map((path) => [path, ""])),
    ...Object.fromEntries(["package-lock.json", "tsconfig.base.json"].map((path) => [path, "{}"])),
  });
  const buildsAfterSetUp = () => {
    spawnSync(process.execPath, [resolve("scripts/setup.js")], { cwd });
    return readFileSync(join(cwd, "builds"), "utf8").length;
  };
  symlinkSync("nowhere", join(cwd, "client/.#a"));
  expect([buildsAfterSetUp(), buildsAfterSetUp()]).toEqual([1, 1]);
  writeFileSync(join(cwd, "levels/a/b"), "changed");
  expect(buildsAfterSetUp()).toBe(2);
  rmSync(join(cwd, "dist/client"), { recursive: true });
  expect(buildsAfterSetUp()).toBe(3);
});
