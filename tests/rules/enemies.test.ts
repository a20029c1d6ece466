import { expect, test } from "vitest";
import { after, draw } from "./picture.ts";

const EVERY_STEP = { enemySpeed: 1 };
const HUNTING = { enemySpeed: 1, chase: 100 };
const SEEDS = [...Array(40).keys()];

test("a wanderer sets off to the right, a cell every `enemy_speed` steps", () => {
  expect(after(1, ["E    "])).toEqual(["E    "]);
  expect(after(4, ["E    "])).toEqual(["  E  "]);
  expect(after(3, ["E    "], EVERY_STEP)).toEqual(["   E "]);
});

test("blocked, it picks a free direction and rests three of its moves", () => {
  expect(after(4, ["  E."], EVERY_STEP)).toEqual(["  E."]);
  expect(after(5, ["  E."], EVERY_STEP)).toEqual([" E ."]);
});

test("it goes straight past a turning", () => {
  expect(after(2, ["E  ",
                   ". ."], EVERY_STEP))
         .toEqual(["  E",
                   ". ."]);
});

test("shut in, it stays", () => {
  expect(after(20, [".E."], EVERY_STEP)).toEqual([".E."]);
});

test("it picks among all its free directions, and no other", () => {
  const picture = ["# #",
                   " E.",
                   "# #"];
  const ends = new Set(SEEDS.map((seed) => after(5, picture, { ...EVERY_STEP, seed }).join("").indexOf("E")));
  expect([...ends].sort()).toEqual([1, 3, 7]);
});

test("an enemy that walks into a digger kills it", () => {
  expect(after(2, ["E P.."], EVERY_STEP)).toEqual([" ***."]);
  expect(after(1, ["CP.."], HUNTING)).toEqual(["***."]);
});

test("so does one that the digger walks into", () => {
  expect(after("r", [".PE#"])).toEqual([".**#"]);
  expect(after("r", [".PC."])).toEqual([".***"]);
});

test("they meet in a cell that both move into, whoever is first in the scan", () => {
  expect(after("l", ["E P."], EVERY_STEP)).toEqual(["***."]);
  expect(after("r", [".P C"], HUNTING)).toEqual([".***"]);
});

test("standing beside an enemy, or grabbing at it, is safe", () => {
  expect(after("R", ["PE#"])).toEqual(["PE#"]);
});

test("an enemy vanishes without a blast under a falling thing", () => {
  expect(after(2, ["O.D",
                   " . ",
                   "E.C"], { enemySpeed: 9 }))
         .toEqual([" . ",
                   " . ",
                   "O.D"]);
});

test("a resting rock does not harm it", () => {
  expect(after(9, ["O",
                   "E"]))
         .toEqual(["O",
                   "E"]);
});

test("a chaser digs toward the digger along the longer axis", () => {
  expect(after(2, ["C....",
                   ".....",
                   "....P"], HUNTING))
         .toEqual(["  C..",
                   ".....",
                   "....P"]);
  expect(after(2, ["C.",
                   "..",
                   "..",
                   "..",
                   ".P"], HUNTING))
         .toEqual([" .",
                   " .",
                   "C.",
                   "..",
                   ".P"]);
});

test("it goes for the nearest digger", () => {
  expect(after(1, ["P....C..2"], HUNTING)).toEqual(["P.... C.2"]);
});

test("it goes sideways when the two axes are as long", () => {
  expect(after(1, ["C..",
                   "...",
                   "..P"], HUNTING))
         .toEqual([" C.",
                   "...",
                   "..P"]);
});

test("of two diggers as near, it goes for the lower seat", () => {
  expect(after(1, ["P..C..2"], HUNTING)).toEqual(["P.C ..2"]);
  expect(after(1, ["2..C..P"], HUNTING)).toEqual(["2.. C.P"]);
});

test("rocks, diamonds and steel stop it", () => {
  expect(after(5, ["COP"], HUNTING)).toEqual(["COP"]);
  expect(after(5, ["CDP"], HUNTING)).toEqual(["CDP"]);
  expect(after(5, ["C#P"], HUNTING)).toEqual(["C#P"]);
});

test("`chase` is the share of its moves that hunt; the others are random", () => {
  const shareToward = (chase) => {
    const seeds = [...Array(400).keys()];
    const hunts = (seed) => draw(["......", ".C...P", "......"], { enemySpeed: 1, chase, seed }).wait(1).picture[1] === ". C..P";
    return seeds.filter(hunts).length / seeds.length;
  };
  expect(shareToward(0)).toBeCloseTo(0.25, 1);
  expect(shareToward(35)).toBeCloseTo(0.35 + 0.65 / 4, 1);
});
