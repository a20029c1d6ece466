import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the README opens with a looping animation of 10 to 15 seconds, under 2 MB", () => {
  const [opening] = readFileSync("README.md", "utf8").split("```");
  const [, path] = /!\[.+?\]\((.+?)\)/.exec(opening);
  const file = readFileSync(path);
  expect(file.length).toBeLessThan(2_000_000);
  expect(file.toString("ascii", 8, 12)).toBe("WEBP");

  const chunks = [];
  for (let at = 12; at < file.length; at += 8 + file.readUInt32LE(at + 4)) {
    chunks.push({ name: file.toString("ascii", at, at + 4), body: file.subarray(at + 8) });
  }
  const loops = chunks.find(({ name }) => name === "ANIM").body.readUInt16LE(4);
  const frames = chunks.filter(({ name }) => name === "ANMF");
  const seconds = frames.reduce((sum, { body }) => sum + body.readUIntLE(12, 3) / 1000, 0);
  expect(loops).toBe(0);
  expect(frames.length / seconds).toBeGreaterThanOrEqual(20);
  expect(seconds).toBeGreaterThan(10);
  expect(seconds).toBeLessThan(15);
});
