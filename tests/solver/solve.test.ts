import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cave } from "#shared/games/cave/cave.ts";
import { solve } from "#shared/games/cave/solver/solve.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const level = (n) => cave.parse(readFileSync(`levels/cave/${n}.txt`, "utf8"), "x")[0].level;
test.each(["01-first-light", "02-heads-up", "03-elbow-room", "04-night-shift", "05-the-deep"])("%s", (n) => {
  for (const players of [1, 2, 4, 8]) {
    const l = level(n);
    const { moves, states } = solve(l, { players, maxStates: 100000 });
    const match = new Match(cave, l, [...moves.keys()]);
    playMoves(match, moves, moves[0].length);
    expect(cave.outcome(match.state)).toBe("won");
  }
});
