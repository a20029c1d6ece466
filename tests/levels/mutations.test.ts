// No edit of a good file makes a reader throw or hang, and whatever a reader accepts can be played.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { writeText } from "#shared/games/cave/formats/write-text.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { parse } from "./reading.ts";

const GOOD_FILES = {
  text: '# name="A" diamonds=2 time=45 slime=50\n##########\n#P..O.MD.#\n#A.D. ^E.X\n#S-V.n.2B#\n##########\n',
  "numeric grid":
    "// one\nconst a = { name: 'A', required: 1, map: [[4,4,4,4,4],\n[4,6,3,2,5],\n[4,0,1,7,4],\n[4,4,4,4,4],] };\n",
  BDCFF: readFileSync("tests/fixtures/sets/sampler.bd", "utf8"),
};
const SCRAPS = [
  ..."#P2X.OD E=\"'`\\ \n\r\té9[]{},:;/*-0W💎",
  ...[
    "-1",
    "99999999999",
    "256",
    "1e9",
    "__proto__",
    "NONE",
    "INBOX",
    "[cave]\n",
    "[map]\n",
    "[/map]\n",
    "[Level=2]\n",
    "Size=3 3\n",
  ],
];

const scrap = fc.string({ unit: fc.constantFrom(...SCRAPS), maxLength: 3 });
const edit = fc.record({ at: fc.nat(9999), cut: fc.nat(4), added: scrap, copied: fc.constantFrom(0, 0, 0, 9, 60) });

function edited(text, edits) {
  return edits.reduce((before, { at, cut, added, copied }) => {
    const place = at % (before.length + 1);
    return before.slice(0, place + copied) + added + before.slice(place + cut);
  }, text);
}

test.each(Object.entries(GOOD_FILES))("%s", (_, good) => {
  const counts = { accepted: 0, refused: 0 };
  const holds = (edits, difficulty, seed) => {
    const levels = parse(edited(good, edits));
    expect(levels.length).toBeGreaterThan(0);
    for (const { level: easiest, errors, demos = [] } of levels) {
      expect(errors.length === 0).toBe(easiest !== undefined);
      expect(errors.filter(({ line, column, message }) => !(line > 0 && column > 0) && !/quota/.test(message))).toEqual(
        [],
      );
      for (const demo of demos) demo();
      counts[easiest ? "accepted" : "refused"]++;
      if (!easiest) continue;
      const level = atDifficulty(easiest, difficulty);
      const match = new Match(cave, level, [0, 1], seed);
      playMoves(match, ["rrddllrrddRR", "ddrruuLLddrr"], 12);
      const alone = new Match(cave, atDifficulty(parse(level.text)[0].level, difficulty), [0, 1], seed);
      playMoves(alone, ["rrddllrrddRR", "ddrruuLLddrr"], 12);
      expect(cave.summarise(alone.state)).toEqual(cave.summarise(match.state));
      writeText(level, seed);
    }
  };
  const property = fc.property(fc.array(edit, { maxLength: 4 }), fc.integer({ min: 1, max: 5 }), fc.integer(), holds);
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(100);
});
