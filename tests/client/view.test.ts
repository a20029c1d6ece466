import { describe, expect, test } from "vitest";
import { RIGHT } from "#shared/core/direction.ts";
import { ELEMENTS, EMPTY } from "#shared/games/cave/elements.ts";
import { Camera } from "../../client/src/views/camera.ts";
import { TERRAIN_LOOKS, THING_LOOKS } from "../../client/src/views/cave/looks.ts";
import { playfieldOf } from "../../client/src/views/cave/playfield.ts";
import { Glides } from "../../client/src/views/glides.ts";
import { draw } from "../rules/picture.ts";

test("every element but empty space has a sprite", () => {
  const unseen = Object.keys(ELEMENTS).filter((code) => !TERRAIN_LOOKS[code] && !THING_LOOKS[code]);
  expect(unseen).toEqual([String(EMPTY)]);
});

test("the view leaves out a sea of steel, and a hidden exit changes nothing of that", () => {
  const playfield = (row) => playfieldOf(draw(["######", row, "######"]).match.state);
  expect([playfield("#P.###"), playfield("#P.H#H")]).toEqual(Array(2).fill({ x: 1, y: 1, width: 4, height: 3 }));
});

test("a thing glides from the cell that it left into its own, at an even speed", () => {
  const glides = new Glides();
  glides.start(5, RIGHT, 1000, 100);
  expect([1000, 1025, 1050, 1100].map((nowMs) => glides.offsetAt(5, nowMs).x)).toEqual([-1, -0.75, -0.5, 0]);
});

describe("the camera", () => {
  const WINDOW = { width: 1000, height: 600, pixelRatio: 1 };
  const LARGE = { width: 80, height: 50 };
  const frame = (viewport, level, focus, purpose = "playing") => new Camera().frame(viewport, level, focus, purpose, 0);

  test("centres a cave that fits", () => {
    expect(frame(WINDOW, { width: 20, height: 10 }, { x: 0, y: 0 })).toEqual({ cellPx: 50, leftPx: 0, topPx: 50 });
  });

  test("keeps the digger in the middle of one that does not, and stops at its edges", () => {
    expect(frame(WINDOW, LARGE, { x: 40, y: 20 })).toEqual({
      cellPx: 40,
      leftPx: 500 - 40.5 * 40,
      topPx: 300 - 20.5 * 40,
    });
    expect(frame(WINDOW, LARGE, { x: 1, y: 48 })).toEqual({ cellPx: 40, leftPx: 0, topPx: 600 - 50 * 40 });
  });

  test("catches up with a digger who jumps, without jumping itself", () => {
    const camera = new Camera();
    const leftAt = (x, nowMs) => camera.frame(WINDOW, LARGE, { x, y: 20 }, "playing", nowMs).leftPx;
    const [before, soon, later] = [leftAt(20, 0), leftAt(60, 16), leftAt(60, 3000)];
    expect(soon).toBeLessThan(before);
    expect(soon).toBeGreaterThan((before + later) / 2);
    expect(later).toBe(before - 40 * 40);
  });

  test("shows a spectator the whole cave while it is legible, and a lobby even when it is not", () => {
    const cellPx = (level, purpose) => frame(WINDOW, level, { x: 1, y: 1 }, purpose).cellPx;
    expect([
      cellPx({ width: 50, height: 25 }, "watching"),
      cellPx(LARGE, "watching"),
      cellPx(LARGE, "preview"),
    ]).toEqual([20, 40, 12]);
  });

  test.each([1, 1.25, 1.5, 2.625, 3])("works in whole device pixels at a ratio of %d", (pixelRatio) => {
    const viewport = { width: Math.floor(391 * pixelRatio), height: Math.floor(517 * pixelRatio), pixelRatio };
    const framing = frame(viewport, LARGE, { x: 33.3, y: 17.7 });
    expect(Object.values(framing).every(Number.isInteger)).toBe(true);
    expect(framing.cellPx / pixelRatio).toBeGreaterThan(29);
  });
});
