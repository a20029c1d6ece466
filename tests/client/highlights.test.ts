import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Replayer } from "#shared/core/replay.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { maze } from "#shared/games/maze/maze.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { well } from "#shared/games/well/well.ts";
import { captionOf } from "../../client/src/games/caption.ts";
import { Spotter } from "../../client/src/games/spotter.ts";
import { draw as drawMaze } from "../maze/picture.ts";
import { draw as drawCave } from "../rules/picture.ts";
import { FOUR_ROWS, wellOf } from "./well-round.ts";

const said = (highlight) => captionOf(highlight, (seat) => ["Ann", "Bo"][seat]).replace(/[\u2068\u2069]/g, "");

function captionsOf(game, round, moves) {
  const { match } = round;
  const spotter = new Spotter(game, match.state);
  const captions = [];
  const tick = match.tick.bind(match);
  match.tick = () => {
    tick();
    captions.push(...spotter.spot(match.events).map(said));
  };
  round.play(...[moves].flat());
  return captions;
}

test.each([
  [
    ["PDX"],
    { quota: 1 },
    "r..r..",
    ["Ann took a diamond", "Quota met: the exit is open", "Ann made it out", "The team wins!"],
  ],
  [["O   ", "    ", "P..2"], {}, ["", "........lll......"], ["A rock crushed Ann", "Bo rescued Ann"]],
  [["PrR "], {}, "rrr", ["Ann took the red heart key", "Ann used the red heart key"]],
  [["P I", "#i#"], {}, "r..", ["A plate opened its doors"]],
  [["O###", " ###", "(##P"], {}, "....", ["A butterfly burst into diamonds"]],
])("the highlights of the cave %j", (picture, rules, moves, captions) => {
  expect(captionsOf(cave, drawCave(picture, rules), moves)).toEqual(captions);
});

test("a maze tells of a catch", () => {
  expect(captionsOf(maze, drawMaze(["P E."], { lives: 0 }), "r".repeat(30))).toEqual([
    "A ghost caught Ann",
    "The round is lost",
  ]);
});

test("a well tells of four rows at once", () => {
  expect(captionsOf(well, wellOf(FOUR_ROWS), "urrrrD")).toEqual(["Ann cleared four at once!"]);
});

test("a rising stack is told of once, before the end", () => {
  expect(captionsOf(well, wellOf(""), "D.........".repeat(30))).toEqual([
    "The stack is near the top",
    "Ann’s piece had no room",
    "The round is lost",
  ]);
});

test("a replay's highlights are found tick by tick, and add up to its result", () => {
  const { game, level, replay } = openReplay(JSON.parse(readFileSync("levels/cave/01-first-light.replay", "utf8")));
  const replayer = new Replayer(game, level, replay);
  const spotter = new Spotter(game, replayer.state);
  const kinds = [];
  while (!replayer.isAtEnd) {
    replayer.advance();
    kinds.push(...spotter.spot(replayer.events).map(({ kind }) => kind));
  }
  expect(kinds.filter((kind) => kind === "diamond")).toHaveLength(replay.result.diamonds);
  expect(kinds.filter((kind) => kind !== "diamond")).toEqual(["quotaMet", "exited", "won"]);
});
