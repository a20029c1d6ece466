import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { cellsOfPiece, cellsOfShadow, nextKind, shapeAt } from "#shared/games/well/falling.ts";
import { KIND_COUNT, shapeOf } from "#shared/games/well/pieces.ts";
import { cellAt, widthFor } from "#shared/games/well/stack.ts";
import { WIDTH } from "#shared/games/well/variables.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { Painter } from "../../client/src/views/painter.ts";
import { SEAT_COLOURS } from "../../client/src/views/seat-colours.ts";
import { dullGem, GEMS, gem, shard } from "../../client/src/views/well/gems.ts";
import { DECK_HEIGHT, frameWell, marginBeside, WALL } from "../../client/src/views/well/layout.ts";
import { outlineOf } from "../../client/src/views/well/outline.ts";
import { WellView } from "../../client/src/views/well/well-view.ts";
import { fakeCanvas, sourceOf, stubBrowser } from "./view-canvas.ts";
import { FOUR_ROWS, HIGH_STACK, wellOf } from "./well-round.ts";

const VIEWPORT = { width: 960, height: 675, pixelRatio: 1 };

let clock;
beforeEach(() => {
  clock = stubBrowser();
});
afterEach(() => {
  changeSettings({ isCalm: false });
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A view of a round, and what it draws `afterMs` later, in cells. */
function watch(round, options) {
  const source = sourceOf(round.match, options);
  const view = new WellView(source);
  round.watchers.add(view);
  const [sprite, part, inCell] = ["sprite", "part", "inCell"].map((name) => vi.spyOn(Painter.prototype, name));
  function frame(afterMs = 0) {
    for (const spy of [sprite, part, inCell]) spy.mockClear();
    clock.nowMs += afterMs;
    const { pen } = fakeCanvas();
    view.draw(pen, VIEWPORT, clock.nowMs);
    return {
      calls: pen.calls,
      placesOf: (wanted) => sprite.mock.calls.filter(([each]) => each === wanted).map(([, , place]) => place),
      previewed: part.mock.calls.filter(([each]) => each === gem).map(([, kind]) => kind),
      origins: inCell.mock.calls.map(([place]) => place),
    };
  }
  return { view, source, frame };
}

describe("the layout", () => {
  const STAGES = [
    [1280, 620],
    [3840, 2000],
    [780, 820],
    [640, 500],
    [800, 560],
    [1080, 1900],
    [200, 110],
  ];

  test.each(STAGES)(
    "on %i by %i every team's well is whole, with its deck, and could be no larger",
    (width, height) => {
      for (const purpose of ["playing", "watching", "preview"]) {
        for (const columns of [1, 2, 3, 4].map(widthFor)) {
          const { cellPx, leftPx, topPx } = frameWell({ width, height }, columns, purpose);
          const spare = [leftPx - WALL * cellPx, topPx - DECK_HEIGHT * cellPx, height - topPx - (20 + WALL) * cellPx];
          expect(Math.min(...spare)).toBeGreaterThanOrEqual(-0.5);
          expect((columns + 2 * WALL) * (cellPx + 1) > width || (DECK_HEIGHT + 20 + WALL) * (cellPx + 1) > height).toBe(
            true,
          );
          expect(marginBeside({ width, height }, columns)).toBeLessThanOrEqual(spare[0] + 0.5);
        }
      }
    },
  );

  test("a ping lands in the cell under the pointer, and never outside the walls", () => {
    const { view, frame } = watch(wellOf("", 2));
    frame();
    const { cellPx, leftPx, topPx } = frameWell(VIEWPORT, 14, "playing");
    const under = (x, y) => view.cellAt({ x: leftPx + (x + 0.5) * cellPx, y: topPx + (y + 0.5) * cellPx });
    expect([under(0, 0), under(13, 19)]).toEqual([cellAt(0, 0), cellAt(13, 19)]);
    expect([under(-1, 5), under(14, 5), under(5, -1), under(5, 20)]).toEqual(Array(4).fill(undefined));
  });
});

describe("pieces", () => {
  test("each kind has its own colour and its own cut, and none is a seat's colour", () => {
    expect(new Set(GEMS.map(({ cut }) => cut)).size).toBe(KIND_COUNT);
    expect(new Set([...GEMS.map(({ colour }) => colour), ...SEAT_COLOURS]).size).toBe(KIND_COUNT + SEAT_COLOURS.length);
  });

  test("an outline goes once round its piece, a side at a time", () => {
    for (let i = 0; i < 4 * KIND_COUNT; i++) {
      const { path, length } = outlineOf(shapeOf(1 + (i >> 2), i % 4));
      const corners = [...path.matchAll(/(-?\d+) (-?\d+)/g)];
      const sides = corners.map(([, x, y], at) => Math.hypot(x - corners.at(at - 1)[1], y - corners.at(at - 1)[2]));
      expect([sides, length]).toEqual(i >> 2 === 1 ? [Array(8).fill(32), 256] : [Array(10).fill(32), 320]);
    }
  });

  test("each of four players has a piece, a shadow and a preview", () => {
    const round = wellOf("", 4).play("u", "l", "d", "r");
    const { state } = round.match;
    const { placesOf, previewed, origins } = watch(round).frame();
    const seats = [0, 1, 2, 3];
    expect(new Set(placesOf(gem))).toEqual(new Set(seats.flatMap((seat) => cellsOfPiece(state, seat))));
    expect(previewed).toEqual(seats.flatMap((seat) => Array(4).fill(nextKind(state, seat))));
    for (const seat of seats) {
      const [cell, offset] = [cellsOfShadow(state, seat)[0], shapeAt(state, seat)[0]];
      expect(origins).toContainEqual({ x: cell.x - offset.x, y: cell.y - offset.y });
    }
  });

  test("your own move is nearly there in the next frame, and a teammate's glides", () => {
    const round = wellOf("", 2);
    const { frame } = watch(round);
    const xsAfter = (ms) =>
      frame(ms)
        .placesOf(gem)
        .map(({ x }) => x);
    const before = xsAfter(0);
    round.play("r", "r");
    const moved = xsAfter(17).map((x, index) => x - before[index]);
    expect(moved[7]).toBeGreaterThan(0.7);
    expect(moved[0]).toBeGreaterThan(0.2);
    expect(moved[0]).toBeLessThan(0.5);
    expect(xsAfter(200)).toEqual(before.map((x) => x + 1));
  });

  test("a new piece appears at the top, and does not fly there from where the last one landed", () => {
    const round = wellOf("");
    const { frame } = watch(round);
    round.play("dddddddd");
    frame();
    round.play("D");
    expect(frame(1).placesOf(gem).slice(-4)).toEqual(cellsOfPiece(round.match.state, 0));
  });

  test("a landed piece's outline runs out as its delay does", () => {
    const round = wellOf(HIGH_STACK).play("dd");
    const { frame } = watch(round);
    const left = () => frame().calls.findLast(([name]) => name === "setLineDash")[1];
    round.play("...");
    const [early, whole] = left();
    round.play("......");
    expect(early).toBeLessThan(whole);
    expect(left()[0]).toBeCloseTo(early - 0.4 * whole);
  });
});

describe("a clear", () => {
  const highestOf = (places) => Math.min(...places.filter(({ y }) => y > 5).map(({ y }) => y));

  test("leaves the rows above hanging, and then lets them fall", () => {
    const round = wellOf(FOUR_ROWS);
    const { frame } = watch(round);
    round.play("urrrrD");
    expect([0, 100, 100, 100].map((ms) => Math.ceil(highestOf(frame(ms).placesOf(gem))))).toEqual([15, 15, 17, 19]);
  });

  test.each([
    [false, true],
    [true, false],
  ])("with reduced motion %s, splinters and a shake: %s", (isCalm, isLively) => {
    changeSettings({ isCalm });
    const round = wellOf(FOUR_ROWS);
    const { frame } = watch(round);
    round.play("urrrrD");
    const { placesOf, calls } = frame(20);
    const [, ...shake] = calls.find(([name]) => name === "translate");
    expect([placesOf(shard).length > 0, shake.some((px) => px !== 0)]).toEqual([isLively, isLively]);
  });
});

test("the walls slide apart for a newcomer", () => {
  const round = wellOf("");
  const { view, frame } = watch(round);
  const wallsAt = [];
  view.overlays.add({ draw: ({ framing }) => wallsAt.push(framing.leftPx) });
  frame();
  round.match.state.vars[WIDTH] = 14;
  for (const ms of [50, 1000]) frame(ms);
  const [narrow, wide] = [10, 14].map((columns) => frameWell(VIEWPORT, columns, "playing").leftPx);
  expect(wallsAt).toEqual([narrow, expect.toSatisfy((px) => px > wide && px < narrow), wide]);
});

test("a piece that was wrongly predicted to lock fades from the stack", () => {
  const round = wellOf("");
  const { view, frame } = watch(round);
  const { state } = round.match;
  const predicted = copyState(state);
  predicted.cells[cellAt(0, 19)] = 1;
  view.onCorrection(predicted);
  expect(frame(50).placesOf(gem)).toContainEqual(expect.objectContaining({ x: 0, y: 19 }));
  expect(frame(200).placesOf(gem)).toEqual(cellsOfPiece(state, 0));
});

test("the stack turns to stone only once the loss is confirmed", () => {
  const round = wellOf(HIGH_STACK);
  const { source, frame } = watch(round);
  source.confirmed = copyState(round.match.state);
  round.play("DDDD");
  frame();
  expect([round.match.isOver, frame(1000).placesOf(dullGem)]).toEqual([true, []]);
  source.confirmed = round.match.state;
  frame();
  const { placesOf } = frame(1000);
  expect([placesOf(gem).length, placesOf(dullGem).length > 0]).toEqual([0, true]);
});

test("whoever comes to a round that is over finds it settled, and does not see it end again", () => {
  const lost = watch(wellOf(HIGH_STACK).play("DDDD")).frame();
  expect([lost.placesOf(gem).length, lost.placesOf(dullGem).length > 0]).toEqual([0, true]);
  const won = watch(wellOf(`rows=4 ${FOUR_ROWS}`).play("urrrrD"));
  expect([won.frame(), won.frame(100)].flatMap(({ placesOf }) => placesOf(shard))).toEqual([]);
});
