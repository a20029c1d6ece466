// The linter holds the direction of imports. This shows that it would notice a wrong one.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

function isRefused(file, source) {
  const cwd = scratchFolder({ "biome.json": readFileSync("biome.json"), [file]: `import "${source}";\n` });
  const linter = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout, stderr } = spawnSync(process.execPath, [linter, "lint", "--vcs-enabled=false", file], { cwd });
  return /noRestrictedImports|noNodejsModules/.test(`${stdout}${stderr}`);
}

test.each([
  ["shared/src/core/a.ts", "../net/match.ts", true],
  ["shared/src/core/a.ts", "node:fs", true],
  ["shared/src/net/a.ts", "../games/cave/cave.ts", true],
  ["shared/src/net/a.ts", "colyseus", true],
  ["shared/src/games/cave/a.ts", "../../net/match.ts", true],
  ["shared/src/games/cave/a.ts", "../maze/maze.ts", true],
  ["shared/src/games/cave/a.ts", "../../core/state.ts", false],
  ["shared/src/games/cave/formats/a.ts", "../../games.ts", true],
  ["shared/src/games/cave/formats/a.ts", "../rules.ts", false],
  ["client/src/a.ts", "../../server/src/server.ts", true],
  ["server/src/a.ts", "../../client/src/api.ts", true],
])("%s importing %s is refused: %s", (file, source, refused) => {
  expect(isRefused(file, source)).toBe(refused);
});
