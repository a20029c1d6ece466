import { describe, expect, test } from "vitest";
import { badgePlace } from "../../client/src/views/badge-place.ts";
import { cellSize } from "../../client/src/views/camera.ts";
import { Minimap } from "../../client/src/views/cave/guides/minimap.ts";
import { overlap } from "../../client/src/views/geometry.ts";
import { SplitScreen } from "../../client/src/views/split-screen.ts";

const WINDOW = { width: 1000, height: 600, pixelRatio: 1 };
const PHONE = { width: 1170, height: 1800, pixelRatio: 3 };
const level = (width, height) => ({ x: 0, y: 0, width, height });
const LARGE = level(80, 50);

describe("the camera", () => {
  test("fills as much of a 4K television with a small cave as it does of a laptop", () => {
    const shareAt = (width, height) =>
      cellSize({ width, height, pixelRatio: 1 }, { width: 22, height: 11 }, "playing", false) / width;
    expect(shareAt(3840, 2000)).toBeCloseTo(shareAt(1440, 750), 3);
  });

  const frame = (viewport, cave, focus, purpose = "playing") =>
    new SplitScreen().frame(viewport, cave, [focus], purpose, 0)[0];

  test("centres a cave that fits", () => {
    expect(frame(WINDOW, level(20, 10), { x: 0, y: 0 })).toMatchObject({ cellPx: 50, leftPx: 0, topPx: 50 });
  });

  test("keeps the digger in the middle of one that does not, and stops at its edges", () => {
    expect(frame(WINDOW, LARGE, { x: 40, y: 20 })).toMatchObject({
      cellPx: 40,
      leftPx: 500 - 40.5 * 40,
      topPx: 300 - 20.5 * 40,
    });
    expect(frame(WINDOW, LARGE, { x: 1, y: 48 })).toMatchObject({ cellPx: 40, leftPx: 0, topPx: 600 - 50 * 40 });
  });

  test("catches up with a digger who jumps, without jumping itself", () => {
    const splitScreen = new SplitScreen();
    const leftAt = (x, nowMs) => splitScreen.frame(WINDOW, LARGE, [{ x, y: 20 }], "playing", nowMs)[0].leftPx;
    const [before, soon, later] = [leftAt(20, 0), leftAt(60, 16), leftAt(60, 3000)];
    expect(soon).toBeLessThan(before);
    expect(soon).toBeGreaterThan((before + later) / 2);
    expect(later).toBe(before - 40 * 40);
  });

  test("shows a spectator the whole cave while it is legible, and a lobby even when it is not", () => {
    const cellPx = (cave, purpose) => frame(WINDOW, cave, { x: 1, y: 1 }, purpose).cellPx;
    expect([cellPx(level(50, 25), "watching"), cellPx(LARGE, "watching"), cellPx(LARGE, "preview")]).toEqual([
      20, 40, 12,
    ]);
  });

  test("covers the canvas with a backdrop, and fills it with an illustration", () => {
    const { cellPx, leftPx, topPx } = frame(PHONE, level(22, 10), { x: 21, y: 0 }, "backdrop");
    expect([leftPx + 22 * cellPx, topPx, 10 * cellPx]).toEqual([PHONE.width, 0, PHONE.height]);
    expect(frame(WINDOW, level(7, 4), { x: 0, y: 0 }, "illustration").cellPx).toBe(142);
  });

  test.each([1, 1.25, 1.5, 2.625, 3])(
    "gives players whole device pixels, and 24 CSS pixels a cell, at a ratio of %d",
    (pixelRatio) => {
      const viewport = { width: Math.floor(391 * pixelRatio), height: Math.floor(517 * pixelRatio), pixelRatio };
      const foci = [
        { x: 3.3, y: 1.7 },
        { x: 4, y: 4 },
      ];
      for (let side = 5; side < 60; side++) {
        for (const players of [1, 2]) {
          const [{ cellPx, leftPx, topPx }] = new SplitScreen().frame(
            viewport,
            level(side, side),
            foci.slice(0, players),
            "playing",
            0,
          );
          expect([cellPx, leftPx, topPx].every(Number.isInteger)).toBe(true);
          expect(cellPx / pixelRatio).toBeGreaterThanOrEqual(24);
        }
      }
    },
  );
});

describe("two players at one screen", () => {
  const apart = (cells) => [
    { x: 10 + cells, y: 20 },
    { x: 10, y: 20 },
  ];
  const shows = ({ pane, cellPx, leftPx, topPx }, { x, y }) => {
    const [left, top] = [leftPx + x * cellPx - pane.x, topPx + y * cellPx - pane.y];
    return left >= 0 && top >= 0 && left + cellPx <= pane.width && top + cellPx <= pane.height;
  };

  test("split when they are far apart, and join only when they are well back", () => {
    const splitScreen = new SplitScreen();
    const panes = [5, 35, 36, 35, 33, 32, 35].map(
      (cells) => splitScreen.frame(WINDOW, LARGE, apart(cells), "playing", 0).length,
    );
    expect(panes).toEqual([1, 1, 2, 2, 2, 1, 1]);
  });

  test("never split in a cave that fits", () => {
    expect(
      new SplitScreen().frame(
        WINDOW,
        level(41, 25),
        [
          { x: 0, y: 0 },
          { x: 40, y: 24 },
        ],
        "playing",
        0,
      ),
    ).toHaveLength(1);
  });

  test("have the first on the left, or on top", () => {
    for (const [viewport, along] of [
      [WINDOW, "x"],
      [PHONE, "y"],
    ]) {
      const [first, second] = new SplitScreen().frame(viewport, LARGE, apart(60), "playing", 0);
      expect([first.pane[along], overlap(first.pane, second.pane), shows(first, apart(60)[0])]).toEqual([
        0,
        false,
        true,
      ]);
      expect(second.pane[along]).toBeGreaterThan(0);
    }
  });

  test.each([WINDOW, PHONE])("are both in view in every frame, even when one jumps", (viewport) => {
    const splitScreen = new SplitScreen();
    for (let frame = 0; frame < 600; frame++) {
      const foci = [
        { x: (frame * 0.2) % 79, y: 20 },
        { x: 30, y: frame % 90 < 45 ? 22 : 48 },
      ];
      const [first, second = first] = splitScreen.frame(viewport, LARGE, foci, "playing", 16 * frame);
      expect([shows(first, foci[0]), shows(second, foci[1])]).toEqual([true, true]);
    }
  });
});

describe("an arrow", () => {
  const VISIBLE = { x: 10, y: 10, width: 20, height: 10 };

  test("is not shown for what is in view", () => {
    expect(badgePlace(VISIBLE, { x: 29, y: 10 })).toBeUndefined();
  });

  test("stands just inside the edge, on the way to its target", () => {
    expect(badgePlace(VISIBLE, { x: 90, y: 14.5 })).toEqual({ x: expect.closeTo(28.65), y: 14.5 });
    expect(badgePlace(VISIBLE, { x: -0.5, y: -5.5 })).toEqual({ x: expect.closeTo(15.35), y: expect.closeTo(10.35) });
  });
});

describe("the minimap", () => {
  const PANE = { x: 0, y: 0, width: 1000, height: 600 };
  const digger = (x, y) => ({ x, y, width: 40, height: 40 });

  test("leaves its corner when a digger comes near, and stays where it went", () => {
    const minimap = new Minimap();
    const isOnRight = (x, y) => minimap.place(PANE, LARGE, [digger(x, y)], 1).x > 500;
    expect([isOnRight(500, 300), isOnRight(700, 200), isOnRight(500, 300)]).toEqual([true, false, false]);
  });

  test("stays on a small phone with the digger in the middle, and goes only when it would be in the way", () => {
    const boxIn = (side) =>
      new Minimap().place({ ...PANE, width: side, height: side }, LARGE, [digger(side / 2 - 20, side / 2 - 20)], 1);
    expect([boxIn(300) !== undefined, boxIn(180)]).toEqual([true, undefined]);
  });
});
