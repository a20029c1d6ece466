import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Events } from "#shared/core/events.ts";
import { CERTAIN } from "#shared/core/random.ts";
import { copyState, createState, hashState } from "#shared/core/state.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { joinEdges, leftOf, rightOf } from "#shared/games/cave/grid.ts";
import { VAR_COUNT } from "#shared/games/cave/variables.ts";
import { after, draw, HATCH_STEPS, IMPORTED } from "./picture.ts";

const OPEN = { framed: false };

test("the right edge leads to the start of the same row, or with shifted lines of the next", () => {
  const picture = ["...",
                   "..P",
                   "..."];
  expect(after("r", picture, OPEN)).toEqual(["...", "P. ", "..."]);
  expect(after("r", picture, { ...OPEN, shiftsLines: true })).toEqual(["...", ".. ", "P.."]);
});

test("that holds for every cell at every width", () => {
  for (let width = 3; width <= 256; width++) {
    const state = createState(width, 256, VAR_COUNT);
    for (const ring of [width, state.cells.length]) {
      joinEdges(state, ring !== width);
      const isWrong = (_, at) =>
        rightOf(state, at) !== at - (at % ring) + ((at + 1) % ring) || leftOf(state, rightOf(state, at)) !== at;
      expect([width, state.cells.findIndex(isWrong)]).toEqual([width, -1]);
    }
  }
});

test("what falls out of the bottom comes in at the top", () => {
  expect(after(1, ["# #", "#.#", "#O#"], OPEN)).toEqual(["#O#", "#.#", "# #"]);
});

test("so nobody enters under the gap that it will come through", () => {
  expect(after(0, ["## ##", "#P..#", "##.##", "##O##"], { ...OPEN, diggers: 2 })[1]).toBe("#P.2#");
});

test("a rock rolls off one that was pushed under it from across the edge of the scan", () => {
  // The pushed rock is marked, and so not round, while the one on the bottom row has its turn.
  const round = draw(["#  OP",
                      "#####",
                      "# O##"], OPEN);
  expect(round.play("l.").picture).toEqual(["# OP ", "#####", "#O ##"]);
});

describe("where the top and bottom rows are not scanned", () => {
  const GAP = ["#.#O#",
               "#P. #",
               "#####"];
  const rules = { ...IMPORTED, ...OPEN, scansBorder: false };

  test("nothing in them moves", () => {
    expect(after(9, GAP, rules)).toEqual(GAP);
  });

  test("a digger who walks into one is lost", () => {
    const round = draw(GAP, rules).wait(HATCH_STEPS).play("u");
    expect([round.picture[0], round.states]).toEqual(["#P#O#", ["down"]]);
    expect([round.wait(15).outcome, round.wait(1).outcome]).toEqual(["playing", "dead"]);
  });

  test("its cell is cleared once someone joins to carry on", () => {
    const round = draw(GAP, rules).wait(HATCH_STEPS).play("u");
    round.match.join();
    expect(round.wait(1).picture).toEqual(["# #O#", "#2. #", "#####"]);
  });

  test("with a team it leaves the way clear, and nobody enters there", () => {
    const round = draw(GAP.with(0, "#.###"), { ...rules, diggers: 4 }).wait(HATCH_STEPS);
    expect(round.picture).toEqual(["#.###", "#P23#", "#####"]);
    expect(round.play("u").picture).toEqual(["# ###", "#423#", "#####"]);
  });
});

test("cells that sleep miss nothing, in any jumble of elements and at any edge", () => {
  const row = fc.string({ unit: fc.constantFrom(..."        ...OOOOODDB#MSA^n-V&$EC"), minLength: 7, maxLength: 7 });
  const rules = fc.record({ shiftsLines: fc.boolean(), scansBorder: fc.boolean(), gravity: fc.constantFrom(1, 1, 2), amoebaLimit: fc.nat(9) });
  const moves = fc.string({ unit: fc.constantFrom(..."udlrlrLR"), minLength: 25, maxLength: 25 });
  const agree = (rows, chosen, first, second) => {
    // A busy step takes longer here, so the load of the sleepers shows too.
    const timing = { slowsWhenBusy: true, speed: 1, slimeChance: CERTAIN / 2, isVoodooCrushable: true };
    const round = draw(rows.toSpliced(2, 0, ".PO 2O "), { ...OPEN, ...chosen, ...timing });
    const { match } = round;
    const wakeful = copyState(match.state);
    const { tick } = match;
    match.tick = () => {
      tick();
      wakeful.memo.fill(0);
      cave.advance(wakeful, match.inputs, new Events(wakeful));
    };
    round.play(first, second);
    expect(hashState(match.state)).toBe(hashState(wakeful));
  };
  fc.assert(fc.property(fc.array(row, { minLength: 3, maxLength: 5 }), rules, moves, moves, agree), { seed: 1, numRuns: 1500 });
});
