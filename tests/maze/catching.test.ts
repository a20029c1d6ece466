import { expect, test } from "vitest";
import { maze } from "#shared/games/maze/maze.ts";
import { DEATHS, LIVES_SPENT } from "#shared/games/maze/variables.ts";
import { draw } from "./picture.ts";

test("touching a strong ghost costs a team life", () => {
  const round = draw([".P G"]).play("r.");
  expect([round.picture, round.states, round.lives]).toEqual([[".  G"], ["down"], 2]);
  expect([round.state.vars[LIVES_SPENT], round.state.vars[DEATHS]]).toEqual([1, 1]);
});

test("a ghost catches a player who stands still, and two ghosts at once cost one life", () => {
  const round = draw(["G.P G"]).wait(6);
  expect([round.ticksOf("caught"), round.lives]).toEqual([[18], 2]);
});

test("a player and a ghost who swap cells have touched", () => {
  expect(draw([".P  G"]).play("r..").events).toMatchObject([{ name: "caught", tick: 9 }]);
});

test("a player who steps into the cell that a ghost is leaving has not", () => {
  const round = draw(["#P#.",
                      "G   "], { ghost_speed: 3 }).play(".d");
  expect(round.picture).toEqual(["# #.",
                                 " PG "]);
});

test("head on, they never slip through each other, at any pace or gap, nor in a tunnel", () => {
  for (const speed of [1, 3]) {
    for (const pace of [1, 2, 3, 9]) {
      for (let gap = 0; gap < 4; gap++) {
        const wall = "#".repeat(gap + 8);
        const corridor = `#.P${" ".repeat(gap)}G####`;
        for (let cut = 0; cut <= gap + 3; cut++) {
          // The same corridor, with the maze's edge at each point along it.
          const row = (corridor.slice(cut) + corridor.slice(0, cut)).replace(/^ | $/g, "T");
          const round = draw([wall, row, wall], { framed: false, speed, ghost_speed: pace }).play("r").wait(gap);
          expect(round.ticksOf("caught"), `${row} at ${speed} and ${pace}`).toHaveLength(1);
        }
      }
    }
  }
});

test("a caught player comes back at its start after a second and a half, standing still", () => {
  const round = draw(["P .G",
                      ".###"], { ghost_speed: 60 }).play("r..");
  expect(round.ticks(44).states).toEqual(["down"]);
  expect(round.ticks(1 + 5).picture).toEqual(["P  G",
                                              ".###"]);
  expect(round.ticksOf("entered")).toEqual([9 + 45]);
});

test("it is then safe for two seconds, so that a ghost cannot camp on the start", () => {
  const round = draw(["GP."], { ghost_speed: 1 }).ticks(120);
  expect([round.ticksOf("caught"), round.ticksOf("entered")]).toEqual([[1, 107], [46]]);
  expect(round.summary.savedByShield).toBe(false);
});

test("a ghost that waits on a newcomer catches it on the very tick that the two seconds end", () => {
  const round = draw(["G2#P."], { players: 1, ghost_speed: 60 });
  round.match.join();
  expect([round.ticks(70).ticksOf("entered"), round.ticksOf("caught")]).toEqual([[1], [1 + 60]]);
});

test("the team has 3 lives, and one more for each further player", () => {
  expect([1, 2, 4].map((players) => draw(["P."], { players }).lives)).toEqual([3, 4, 6]);
});

test("the round is lost when the last player is caught with no life left", () => {
  const round = draw(["GP."], { lives: 1 }).wait(100);
  expect([round.outcome, round.ticksOf("caught").length, round.match.isOver]).toEqual(["dead", 2, true]);
});

test("without a life a player stays down, and the others may still win", () => {
  const round = draw(["GP ",
                      "# #",
                      "2 ."], { lives: 0 }).wait(100);
  expect([round.outcome, round.states, maze.isStandingBy(round.state, 0), maze.isStandingBy(round.state, 1)]).toEqual(["playing", ["down", "alive"], true, false]);
  expect(round.play("", "r.").outcome).toBe("won");
});

test("a player who is away stops, and is not caught", () => {
  const round = draw([".P    G"]).play("r");
  round.match.setAway(0, true);
  expect(round.wait(18).picture).toEqual(["G P    "]);
  expect(round.summary.savedByShield).toBe(true);
});

test("a shielded player goes on, through a ghost", () => {
  const round = draw([".P    G"]).play("r");
  round.match.welcomeBack();
  expect(round.wait(4).picture).toEqual([".    GP"]);
  expect(round.summary.savedByShield).toBe(true);
});
