// A style sheet that a page fetches stays for all later pages, so two of them must not mean different things by one class.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sheets = readdirSync("client/src", { recursive: true }).filter((path) => path.endsWith(".css"));

/** Those that are a whole selector. */
function classesIn(sheet) {
  const rules = readFileSync(`client/src/${sheet}`, "utf8");
  return new Set([...rules.matchAll(/^\.([\w-]+)(?:,| \{)$/gm)].map(([, name]) => name));
}

test("no class is defined by two sheets, unless every page has both", () => {
  const owners = {};
  for (const sheet of sheets) {
    const owner = sheet.startsWith("styles") ? "every page" : sheet;
    for (const name of classesIn(sheet)) owners[name] = new Set(owners[name]).add(owner);
  }
  expect(Object.keys(owners).length).toBeGreaterThan(100);
  expect(Object.entries(owners).filter(([, { size }]) => size > 1)).toEqual([]);
});
