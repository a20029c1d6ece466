import { expect, test } from "vitest";
import { glideOfGhost } from "#shared/games/maze/glide.ts";
import { after, draw } from "./picture.ts";

/** Every picture that some seed leads to. */
function futures(moves, picture, settings) {
  const pictures = Array.from({ length: 16 }, (_, seed) => after(moves, picture, { ...settings, seed }));
  return new Set(pictures.map((rows) => rows.join("|")));
}

const anyOf = (...pictures) => new Set(pictures.map((rows) => rows.join("|")));

test("a ghost moves a cell every 9 ticks", () => {
  const round = draw(["G    P."]);
  expect(round.ticks(8).picture).toEqual(["G    P."]);
  expect(round.ticks(1).picture).toEqual([" G   P."]);
  expect(round.ticks(8).picture).toEqual([" G   P."]);
  expect(round.ticks(1).picture).toEqual(["  G  P."]);
});

test.each([
  [{ ghost_speed: 4 },                "   G    P."],
  [{ enemy_speed: 2 },                "  G     P."],
  [{ enemy_speed: 1, speed: 2 },      "      G P."],
  [{ speed: 2 },                      " G      P."],
  [{ hunters: 1, hunter_speed: 3 },   "    H   P."],
])("after 12 ticks with %o", (settings, row) => {
  expect(draw(["G       P."], settings).ticks(12).picture).toEqual([row]);
});

test("a ghost goes straight past side turnings, and leaves coins where they are", () => {
  expect(futures(9, ["#P##",
                     "G.O ",
                     "## #"])).toEqual(anyOf(["#P##",
                                              " .OG",
                                              "## #"]));
});

test("at a wall a ghost turns either way at random, and not back", () => {
  expect(futures(9, ["## P",
                     "G  #",
                     "## ."])).toEqual(anyOf(["##GP",
                                              "   #",
                                              "## ."], ["## P",
                                                        "   #",
                                                        "##G."]));
});

test("a dead end turns a ghost back", () => {
  expect(after(9, ["G  ",
                   "#P#",
                   "#.#"])[0]).toBe(" G ");
});

test("a ghost that is walled in stays where it is", () => {
  expect(after(9, ["G#P."])).toEqual(["G#P."]);
});

test("ghosts pass through each other", () => {
  expect(after(9, ["G    H#P."])).toEqual(["  HG  #P."]);
});

test("a ghost takes a tunnel", () => {
  expect(after(6, ["#######",
                   "TG#P.#T",
                   "#######"], { framed: false })[1]).toBe("  #P.#G");
});

const FORK = ["H    ",
              "# ## ",
              "# ###",
              "#  P."];
const TURNED = ["     ", "#H## ", ...FORK.slice(2)];
const WENT_ON = ["  H  ", ...FORK.slice(1)];

test("a hunter takes the turning that is the shortest way to a player", () => {
  expect(futures(6, FORK, { chase: 100 })).toEqual(anyOf(TURNED));
});

test("when it does not chase, it takes any turning", () => {
  expect(futures(6, FORK, { chase: 0 })).toEqual(anyOf(TURNED, WENT_ON));
});

test("a hunter goes for the nearest player", () => {
  expect(after(6, ["H  2 ", ...FORK.slice(1)], { chase: 100 })[0]).toBe("  H2 ");
});

test("but not for one who is away", () => {
  const round = draw(["H  2 ", ...FORK.slice(1)], { chase: 100 });
  round.match.setAway(1, true);
  expect(round.wait(6).picture[1]).toBe("#H## ");
});

test("nor for one who has only just entered", () => {
  const round = draw(["H  2 ", ...FORK.slice(1)], { chase: 100, players: 1 });
  round.match.join();
  expect(round.wait(6).picture[1]).toBe("#H## ");
});

test("a weak hunter runs away", () => {
  expect(after("r.....", ["H     ",
                          "# ## .",
                          "# ####",
                          "#  PO#"], { chase: 100 })[0]).toBe("  H   ");
});

test("a ghost is drawn within the cell where it catches, and never jumps", () => {
  const round = draw(["G  #P",
                      "## #.",
                      "   ##"]);
  let last = { x: 1, y: 1 };
  for (let tick = 1; tick < 200; tick++) {
    const { x, y } = glideOfGhost(round.ticks(1).state, 0, tick + 0.5);
    expect(round.summary.grid[Math.round(y)][Math.round(x)]).toBe("G");
    expect(Math.abs(x - last.x) + Math.abs(y - last.y)).toBeLessThan(1.01 / 9);
    last = { x, y };
  }
});
