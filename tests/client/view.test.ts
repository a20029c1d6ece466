import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { ELEMENTS, EMPTY } from "#shared/games/cave/elements.ts";
import { Camera } from "../../client/src/views/camera.ts";
import { correctionBetween } from "../../client/src/views/cave/corrections.ts";
import { TERRAIN_LOOKS, THING_LOOKS } from "../../client/src/views/cave/looks.ts";
import { Motion } from "../../client/src/views/cave/motion.ts";
import { playfieldOf } from "../../client/src/views/cave/playfield.ts";
import { draw } from "../rules/picture.ts";

test("every element but empty space has a sprite", () => {
  const unseen = Object.keys(ELEMENTS).filter((code) => !TERRAIN_LOOKS[code] && !THING_LOOKS[code]);
  expect(unseen).toEqual([String(EMPTY)]);
});

test("the view leaves out a sea of steel, and a hidden exit changes nothing of that", () => {
  const playfield = (row) => playfieldOf(draw(["######", row, "######"]).match.state);
  expect([playfield("#P.###"), playfield("#P.H#H")]).toEqual(Array(2).fill({ x: 1, y: 1, width: 4, height: 3 }));
});

describe("motion", () => {
  const STEP_MS = 4 * TICK_MS;
  const cellOf = ({ width }, x) => width + 1 + x;
  const xOf = (motion, x, nowMs) => motion.placeOf(cellOf(motion.state, x), nowMs).x - 1;

  test("a thing glides from the cell that it left into its own, at an even speed", () => {
    const { match } = draw(["P.."]).play("r");
    const motion = new Motion(match.state);
    motion.takeTick(match.events, 0);
    expect([0, 0.25, 0.5, 1].map((steps) => xOf(motion, 1, steps * STEP_MS))).toEqual([0, 0.25, 0.5, 1]);
  });

  test("a step that comes early goes on from where the thing is drawn", () => {
    const round = draw(["P.."]).play("r");
    const motion = new Motion(round.match.state);
    motion.takeTick(round.match.events, 0);
    motion.takeTick(round.play("r").match.events, STEP_MS / 2);
    expect([xOf(motion, 2, STEP_MS / 2), xOf(motion, 2, STEP_MS)]).toEqual([0.5, expect.closeTo(1.25)]);
  });

  test("a correction slides each digger and rock from its wrong place to its true one", () => {
    const [wrong, right] = [["  P2O "], ["2P O  "]].map((picture) => draw(picture).match.state);
    const motion = new Motion(right);
    motion.takeCorrection(wrong, 0);
    const places = (nowMs) => [1, 0, 3].map((x) => xOf(motion, x, nowMs));
    expect([places(0), places(65), places(130)]).toEqual([
      [2, 3, 4],
      [1.5, 1.5, 3.5],
      [1, 0, 3],
    ]);
  });

  test("what has no true place fades", () => {
    const [wrong, right] = [["P DO"], ["P. O"]].map((picture) => draw(picture).match.state);
    expect(correctionBetween(wrong, right)).toEqual({ slides: [], fades: [cellOf(right, 1), cellOf(right, 2)] });
  });

  test("a digger turns at the key press, before it has moved", () => {
    const motion = new Motion(draw(["P"]).match.state);
    const facings = [Button.left, Button.up, Button.right].map((pressed) => {
      motion.takeButtons(0, { held: 0, pressed });
      return motion.momentAt(0).facingOf(0);
    });
    expect(facings).toEqual([
      { isLeft: true, gaze: 0 },
      { isLeft: true, gaze: -1 },
      { isLeft: false, gaze: 0 },
    ]);
  });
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
