import { expect, test } from "vitest";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { draw, levelOf } from "./picture.ts";

const PIT = levelOf("", "#OO        #", "#...  .....#", "#. ........#", "############");
const lowestRows = ({ state }) => well.summarise(state).grid.slice(-4, -1);

test("each further player has a shaft to fill", () => {
  expect(lowestRows(new Match(well, PIT, [0, 1, 2]))).toEqual([
    "#OO                #",
    "#...  ......  ..  .#",
    "#. .........  ..  .#",
  ]);
});

test("so they have in rubble that is laid by chance", () => {
  for (const row of lowestRows(new Match(well, levelOf("rubble=3"), [0, 1, 2])))
    expect(row).toMatch(/^#.{11} {2}.. {2}.#$/);
});

test("a newcomer brings the same shaft, and takes it away again", () => {
  const match = new Match(well, PIT, [0]);
  match.join();
  match.tick();
  expect(lowestRows(match)).toEqual(lowestRows(new Match(well, PIT, [0, 1])));
  match.leave(1);
  match.tick();
  expect(lowestRows(match)).toEqual(lowestRows(new Match(well, PIT, [0])));
});

test.each([
  ["has a block in it", "... .......O ."],
  ["is a row's only gap", "...O.......  ."],
])("a shaft stays after its player has left if it %s", (_, row) => {
  const round = draw([row], { settings: "rubble=1" });
  round.match.leave(1);
  expect(round.wait(1).picture).toEqual([row]);
});
