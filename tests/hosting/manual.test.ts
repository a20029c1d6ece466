// Holds the manual to the product, as far as a program can.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/games.ts";
import { cavemates } from "../support/command.ts";

const read = (path) => readFileSync(path, "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

const DOCS = filesIn("docs").filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", ...DOCS];
const MANUAL = PAGES.map(read).join("\n");
/** A package, and a file that is named in the steps that would create it. */
const NOT_FILES = ["colyseus.js", "versions.ts"];

function anchorsOf(page) {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  return found(read(page), /^#+ (.*)/gm).map(anchor);
}

test("every link leads to a page and a heading, and the README links to every page", () => {
  const isBroken = (page, link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  };
  const broken = PAGES.flatMap((page) =>
    found(read(page), /\]\((?!http)(.+?)\)/g).filter((link) => isBroken(page, link)),
  );
  expect(broken).toEqual([]);
  expect(DOCS.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("every source file and npm script that it names exists", () => {
  const files = ["client", "server", "shared", "tests", "scripts"].flatMap(filesIn).map((path) => `/${path}`);
  const named = found(MANUAL, /`([\w/-]+\.(?:tsx?|css|js))`/g);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((name) => !files.some((path) => path.endsWith(`/${name}`)))).toEqual(NOT_FILES);
  const { scripts } = JSON.parse(read("package.json"));
  const commands = [...found(MANUAL, /npm run ([\w:]+)/g), ...found(MANUAL, /`(bench:\w+)`/g)];
  expect(commands.filter((name) => !scripts[name])).toEqual([]);
});

test("it has every command and flag, and every key of the browser's storage", () => {
  const commands = found(cavemates(["--help"]).stdout, /^ {2}(?!help)([a-z]+) /gm);
  const flags = commands.flatMap((command) => found(cavemates(["help", command]).stdout, /^ +(?:-\w, )?(--[\w-]+)/gm));
  expect(commands.filter((command) => !read("docs/stability.md").includes(`\`${command}\``))).toEqual([]);
  expect(flags.length).toBeGreaterThan(50);
  expect(flags.filter((flag) => flag !== "--help" && !new RegExp(`${flag}(?![\\w-])`).test(MANUAL))).toEqual([]);
  const source = filesIn("client/src").filter((path) => /\.tsx?$/.test(path));
  const keys = found(source.map(read).join(), /"(cavemates\.\w+)/g);
  expect(keys.filter((key) => !read("docs/playing.md").includes(key))).toEqual([]);
});

test("it gives the version of each stored format", () => {
  const formatIn = (path) => Number(/FORMAT_VERSION = (\d+)/.exec(read(path))[1]);
  const versions = {
    "a replay file": formatIn("shared/src/core/replay-file.ts"),
    "a draft": formatIn("client/src/editor/drafts/stored-drafts.ts"),
    "the database, and a backup": readdirSync("server/src/store/migrations").filter((name) => /^\d/.test(name)).length,
    ...Object.fromEntries([...GAMES].map(([id, { rulesVersion }]) => [`the rules of the ${id}`, rulesVersion])),
  };
  const rows = [...read("docs/stability.md").matchAll(/^\| (.+?) +\| (\d+) /gm)];
  expect(Object.fromEntries(rows.map(([, format, version]) => [format, Number(version)]))).toEqual(versions);
});
