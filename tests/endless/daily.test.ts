import { expect, test } from "vitest";
import { hashText, toHex } from "#shared/core/hash.ts";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import { dailyOrder } from "#shared/games/cave/generator/ids.ts";

// Change the hash only on purpose: servers from before and after will then disagree on the daily cave.
test("a day's cave is the same on every machine", () => {
  const { name, text } = generateCave(dailyOrder("2026-01-01")).level;
  expect([name, toHex(hashText(text))]).toEqual(["Tangled tunnels", "0093e7c4"]);
});
