import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EDITOR_WORDS } from "#shared/text/editor.ts";
import { draftFrom, READERS, textOf } from "../../client/src/editor/draft/draft.ts";
import { gridOf, rowsOf } from "../../client/src/editor/draft/grid.ts";
import { describeTile, SPELLINGS, tilesOf } from "../../client/src/editor/easel/kinds.ts";
import { Lens } from "../../client/src/editor/easel/picture/lens.ts";
import { Hand } from "../../client/src/editor/easel/tools/hand.ts";
import { resized } from "../../client/src/editor/easel/tools/resizing.ts";
import { Selection } from "../../client/src/editor/easel/tools/selection.ts";
import { floodCells } from "../../client/src/editor/easel/tools/shapes.ts";
import { Workbench } from "../../client/src/editor/workbench.ts";

function handOn(rows, choices = {}) {
  const hand = new Hand(new Workbench(draftFrom(`${rows.join("\n")}\n`, gridOf([""]))));
  hand.follow();
  hand.choose(choices);
  return hand;
}

/** Presses on the first cell, and lets go on the last. */
function stroke(hand, ...cells) {
  const [first, ...rest] = cells.map(([x, y]) => ({ x, y }));
  hand.press(first);
  for (const place of rest) hand.moveTo(place);
  hand.release();
  return mapOf(hand);
}

const mapOf = (hand) => rowsOf(hand.bench.draft.grid);

// biome-ignore format: a picture
const ROOM = ["#######",
              "#P.B..#",
              "#..B..#",
              "#...B.X",
              "#######"];

describe.each(["cave", "maze"])("the palette of a %s", (game) => {
  test("has every tile once", () => {
    expect([...tilesOf(game), ...Object.keys(SPELLINGS[game])].sort()).toEqual([...READERS[game].tiles].sort());
  });

  test.each(Object.keys(EDITOR_WORDS))("gives each a name of its own and a line, in %s", (language) => {
    const described = tilesOf(game).map((tile) => describeTile(game, tile, EDITOR_WORDS[language].easel));
    expect(new Set(described.map(({ name }) => name)).size).toBe(described.length);
    expect(described.filter(({ text }) => text === "")).toEqual([]);
  });
});

// biome-ignore format: pictures
describe("a shape", () => {
  test("of the pencil leaves no gap, however fast it goes, and is one step of undo", () => {
    const hand = handOn(ROOM, { tile: "D" });
    expect(stroke(hand, [2, 1], [5, 1], [5, 3])).toEqual(["#######",
                                                          "#PDDDD#",
                                                          "#..B.D#",
                                                          "#...BDX",
                                                          "#######"]);
    hand.bench.undo();
    expect([mapOf(hand), hand.bench.canUndo]).toEqual([ROOM, false]);
  });

  test("of a line is drawn between its ends only", () => {
    expect(stroke(handOn(ROOM, { tool: "line", tile: "O" }), [2, 1], [1, 3], [4, 3])).toEqual(["#######",
                                                                                               "#POB..#",
                                                                                               "#..O..#",
                                                                                               "#...O.X",
                                                                                               "#######"]);
  });

  test.each([[false, "#..O.O#"], [true, "#..OOO#"]])("of a rectangle, filled: %s", (isFilled, middle) => {
    const hand = handOn(ROOM, { tool: "rectangle", tile: "O", isFilled });
    expect(stroke(hand, [5, 3], [3, 1])).toEqual(["#######", "#P.OOO#", middle, "#..OOOX", "#######"]);
  });

  test("of fill does not leak through a corner", () => {
    expect(stroke(handOn(ROOM, { tool: "fill", tile: " " }), [1, 2])).toEqual(["#######",
                                                                               "#P B..#",
                                                                               "#  B..#",
                                                                               "#   B.X",
                                                                               "#######"]);
  });

  test("of fill does not wrap round the edge", () => {
    expect(stroke(handOn(["###.", ".###", "####"], { tool: "fill", tile: "O" }), [3, 0])).toEqual(["###O", ".###", "####"]);
  });
});

describe("a stroke", () => {
  test("of scatter covers about its share of the bare cells, and nothing else", () => {
    const wide = rowsOf(resized(gridOf(ROOM), { width: 102, height: 102 }, { x: 0, y: 0 }));
    const text = stroke(handOn(wide, { tool: "scatter", tile: "O", scatterPercent: 30 }), [0, 0], [101, 101]).join("");
    expect(text.replaceAll("O", ".")).toBe(wide.join(""));
    expect((text.split("O").length - 1) / 100 ** 2).toBeCloseTo(0.3, 1);
  });

  test("moves a start, and harms nothing on the way", () => {
    expect(stroke(handOn(ROOM, { tile: "P" }), [2, 2], [3, 2], [4, 2]).slice(1, 3)).toEqual(["#..B..#", "#..BP.#"]);
  });

  test("that leaves the map goes along its edge, and one that begins outside it paints nothing", () => {
    expect(stroke(handOn(ROOM, { tile: "B" }), [5, 1], [99, 1])[1]).toBe("#P.B.BB");
    expect(stroke(handOn(ROOM, { tile: "B" }), [-1, 1], [2, 1])).toEqual(ROOM);
  });

  test("that is called off, or changes nothing, is no edit", () => {
    const hand = handOn(ROOM, { tile: "B" });
    hand.press({ x: 2, y: 1 });
    hand.cancel();
    hand.release();
    stroke(hand, [3, 1]);
    expect(hand.bench.canUndo).toBe(false);
  });

  test("is called off by an undo in the middle of it", () => {
    const hand = handOn(ROOM, { tile: "O" });
    stroke(hand, [2, 1]);
    hand.press({ x: 2, y: 2 });
    hand.bench.undo();
    hand.release();
    expect(mapOf(hand)).toEqual(ROOM);
  });

  test("of the eyedropper takes the tile, and goes back to the tool before", () => {
    const hand = handOn(ROOM, { tool: "line" });
    hand.choose({ tool: "eyedropper" });
    stroke(hand, [3, 1]);
    expect(hand.choices).toMatchObject({ tool: "line", tile: "B" });
  });
});

test("a fill takes just the cells that a walk over like ones reaches", () => {
  const maps = fc.array(fc.stringMatching(/^[./]{7}$/), { minLength: 6, maxLength: 6 });
  const check = (rows, start) => {
    const grid = gridOf(rows);
    const reached = new Set([start]);
    for (const at of reached) {
      const near = [at - 7, at + 7, at % 7 > 0 ? at - 1 : at, at % 7 < 6 ? at + 1 : at];
      for (const next of near) if (grid.tiles[next] === grid.tiles[start]) reached.add(next);
    }
    expect([...floodCells(grid, start)].sort()).toEqual([...reached].sort());
  };
  fc.assert(fc.property(maps, fc.nat(41), check), { seed: 1 });
});

describe("a selection", () => {
  const SHAPES = ["########", "#O<..D.#", "#^.....#", "########"];
  const selected = () => {
    const hand = handOn(SHAPES, { tool: "select" });
    stroke(hand, [1, 1], [2, 2]);
    return hand;
  };

  test("is no edit until it moves, and then gives back what it passed over", () => {
    const hand = selected();
    expect(hand.bench.canUndo).toBe(false);
    expect(stroke(hand, [1, 1], [4, 1]).slice(1, 3)).toEqual(["#...O<.#", "#...^..#"]);
    expect(stroke(hand, [4, 1], [2, 1]).slice(1, 3)).toEqual(["#.O<.D.#", "#.^....#"]);
  });

  test("stays on the map", () => {
    expect(stroke(selected(), [1, 1], [7, 3])).toEqual(["########", "#....D.#", "#.....O<", "######^."]);
  });

  test("is copied beside itself", () => {
    const hand = selected();
    hand.select(hand.selection.duplicated());
    expect(mapOf(hand).slice(1, 3)).toEqual(["#O<O<D.#", "#^.^...#"]);
  });

  test.each([
    ["across", ["#>O..D.#", "#.^....#"]],
    ["down", ["#v...D.#", "#O<....#"]],
  ])("is mirrored %s, creatures and all", (axis, rows) => {
    const hand = selected();
    hand.mirror(axis);
    expect(mapOf(hand).slice(1, 3)).toEqual(rows);
  });

  test("is cleared to ground, with the border closed", () => {
    const hand = handOn(ROOM, { tool: "select" });
    stroke(hand, [3, 2], [6, 3]);
    hand.clearSelection();
    expect(mapOf(hand).slice(2, 4)).toEqual(["#.....#", "#.....#"]);
  });

  test("goes when its move is undone", () => {
    const hand = selected();
    stroke(hand, [1, 1], [3, 1]);
    hand.bench.undo();
    expect([hand.selection, mapOf(hand)]).toEqual([undefined, SHAPES]);
  });

  test("that is pasted into a smaller map is cut to fit", () => {
    const { grid } = Selection.pasted(gridOf(["...", "..."]), gridOf(["abcd"]), { x: 2, y: 1 });
    expect(rowsOf(grid)).toEqual(["...", "abc"]);
  });
});

describe("linking", () => {
  const link = (row, from, to) => {
    const hand = handOn(["########", row, "########"], { tool: "link" });
    stroke(hand, [from, 1]);
    return [stroke(hand, [to, 1])[1], hand.linkNews];
  };

  test.each([
    ["joins the second to the first", "#i.J.K.#", 1, 3, "#i.I.K.#", "linked"],
    ["works from a door too, and with a timer", "#i.Z...#", 3, 1, "#z.Z...#", "linked"],
    ["parts a pair from the others of its colour", "#iIiIJ.#", 3, 4, "#iIkKJ.#", "linked"],
    ["says when no colour is left for that", "#iIiIJK#", 3, 4, "#iIiIJK#", "noFreeLink"],
    ["takes nothing but plates and doors", "#i.O...#", 1, 3, "#i.O...#", "notLinkable"],
  ])("%s", (_, row, from, to, ...expected) => expect(link(row, from, to)).toEqual(expected));

  test("gives way to the last painting tool when the draft becomes a maze, which has no plates", () => {
    const hand = handOn(ROOM, { tool: "line" });
    hand.choose({ tool: "link" });
    hand.bench.edit(draftFrom("# game=maze\n#####\n#P..#\n#####\n", hand.grid));
    expect(hand.choices.tool).toBe("line");
  });
});

describe("resizing", () => {
  const SMALL = gridOf(["#####", "#PDOX", "#####"]);

  test.each([
    [7, 4, 0, ["#######", "#PDO..X", "#.....#", "#######"]],
    [7, 4, 1, ["#######", "#.....#", "#..PDOX", "#######"]],
    [7, 3, 0.5, ["#######", "#.PDO.X", "#######"]],
    [4, 3, 0, ["####", "#PDX", "####"]],
    [4, 3, 1, ["####", "#DOX", "####"]],
  ])("to %i by %i about %f takes the border along", (width, height, anchor, rows) => {
    expect(rowsOf(resized(SMALL, { width, height }, { x: anchor, y: anchor }))).toEqual(rows);
  });

  test("keeps the text around the map", () => {
    const hand = handOn(["# time=9", ...ROOM]);
    hand.commit(SMALL);
    expect(textOf(hand.bench.draft)).toBe("# time=9\n#####\n#PDOX\n#####\n");
  });
});

describe("the view", () => {
  const lensOn = (side) => {
    const lens = new Lens();
    lens.setMap({ width: side, height: side });
    lens.setPane({ width: 800, height: 600 }, 1);
    return lens;
  };

  test("shows the whole map at first, and zooms out no further", () => {
    const lens = lensOn(256);
    lens.zoom(0.1);
    expect([lens.visible, lens.cellPx]).toEqual([{ x: 0, y: 0, width: 256, height: 256 }, 2]);
  });

  test("zooms about the pointer", () => {
    const [lens, pointer] = [lensOn(40), { x: 207, y: 133 }];
    const before = lens.placeAt(pointer);
    lens.zoom(4, pointer);
    expect([lens.placeAt(pointer), lens.cellPx]).toEqual([before, 58]);
  });

  test("cannot lose the map, and follows the cursor", () => {
    const lens = lensOn(256);
    lens.zoom(16);
    lens.pan(1e6, 1e6);
    expect(lens.visible).toMatchObject({ x: 0, y: 0 });
    lens.reveal({ x: 200, y: 100 });
    expect(lens.placeAt({ x: 799, y: 599 })).toEqual({ x: 200, y: 100 });
  });
});
