import { expect, test } from "vitest";
import { ADMIN_WORDS } from "#shared/text/admin.ts";

test("nothing on the Chinese admin page is left in English", () => {
  const phrases = Object.values(ADMIN_WORDS["zh-Hans"])
    .flatMap((group) => (typeof group === "object" ? Object.values(group) : group))
    .map((entry) => (typeof entry === "function" ? entry(1, 2, 3) : entry));
  expect(phrases.filter((phrase) => /[a-z]/i.test(phrase.replace(/IPv|Redis/g, "")))).toEqual([]);
});
