import { afterEach, describe, expect, test, vi } from "vitest";
import { MOODS, PLACES } from "#shared/games/cave/generator/names.ts";
import { LANGUAGES } from "#shared/text/languages.ts";
import { GAME_IDS } from "../../client/src/games/ids.ts";
import { MAX_GENERATED_WINS, readProgress, recordWin } from "../../client/src/progress.ts";
import { shelf } from "../../client/src/sources/shelf.ts";
import { starsOf } from "../../client/src/stars.ts";

// It reads the page's address as it loads.
vi.mock("../../client/src/api.ts", () => ({}));

const WIN = { score: 1, seconds: 60, spentNoLife: false };

/** Gives a way to read what is stored. */
function storing(progress) {
  let stored = JSON.stringify(progress);
  vi.stubGlobal("localStorage", {
    getItem: () => stored,
    setItem: (_, value) => {
      stored = value;
    },
  });
  return () => JSON.parse(stored);
}
afterEach(() => vi.unstubAllGlobals());

const earned = (id, par) =>
  starsOf(readProgress().get(id), { par, hasLives: true }).flatMap((star) => (star.isEarned ? star.goal : []));

test("a score from before there were stars is one star, also where its cave has a new number", () => {
  storing({ "cave/05-the-deep": { score: 340 }, "sets/old/3": { score: 0 }, broken: null, odd: { score: "9" } });
  expect([earned("cave/22-the-deep", 45), earned("sets/old/3"), earned("odd")]).toEqual([["win"], ["win"], []]);
  recordWin("cave/22-the-deep", WIN);
  expect(readProgress().get("cave/22-the-deep")).toEqual({ ...WIN, score: 340 });
});

test("each star is earned on its own, and is never lost", () => {
  storing({});
  recordWin("a", { score: 90, seconds: 31, spentNoLife: true });
  expect(earned("a", 30)).toEqual(["win", "lives"]);
  expect(recordWin("a", { score: 10, seconds: 30, spentNoLife: false })).toMatchObject({ seconds: 31 });
  recordWin("a", WIN);
  expect(earned("a", 30)).toEqual(["win", "par", "lives"]);
  expect(readProgress().get("a")).toMatchObject({ score: 90, seconds: 30 });
});

test.each([
  ["a cave with no par", { hasLives: true }, ["win", "lives"]],
  ["a game with no lives", { par: 60, hasLives: false }, ["win", "par"]],
  ["an endless level", { par: 60, hasLives: true, isEndless: true }, []],
])("%s has only the stars that it can give", (_, stakes, goals) => {
  expect(starsOf(WIN, stakes).map(({ goal }) => goal)).toEqual(goals);
});

test("only the latest endless wins are kept, and they push out no others", () => {
  const stored = storing({ a: WIN, "daily/2026-01-01": WIN });
  const ids = Array.from({ length: 100 }, (_, seed) => `endless/3/1/${seed}`);
  for (const id of ids) recordWin(id, WIN);
  expect(Object.keys(stored())).toEqual(["a", "daily/2026-01-01", ...ids.slice(-MAX_GENERATED_WINS)]);
});

describe.each(GAME_IDS)("in the %s", (game) => {
  const levels = shelf.listings.filter((level) => level.game === game);

  test("the level to go on with is one of its own, and never one that needs a team", () => {
    storing({});
    const soloIds = levels.filter(({ players }) => players.min === 1).map(({ id }) => id);
    expect(soloIds.length).toBeGreaterThan(1);
    for (const id of soloIds) {
      expect(shelf.firstUnclearedId(game)).toBe(game === "well" ? "well/01-endless" : id);
      recordWin(id, WIN);
    }
    expect(shelf.firstUnclearedId(game)).toBe(soloIds[0]);
  });

  test("each level leads to the next, and the last to none", () => {
    const ids = levels.map(({ id }) => id);
    expect([...ids, "unlisted"].map((id) => shelf.idAfter(id))).toEqual([...ids.slice(1), undefined, undefined]);
  });
});

test("the Chinese has every word of a generated name", () => {
  const { moods, places } = LANGUAGES["zh-Hans"].caveNames;
  expect([moods, places].map(Object.keys)).toEqual([MOODS, PLACES].map((words) => Object.values(words).flat()));
});
