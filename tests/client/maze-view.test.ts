import { afterEach, describe, expect, test, vi } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { COIN } from "#shared/games/maze/cells.ts";
import { THEMES } from "#shared/games/maze/themes.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { Cast } from "../../client/src/views/maze/cast.ts";
import { Follower, sightingsOf } from "../../client/src/views/maze/follower.ts";
import { badge, Goal } from "../../client/src/views/maze/guides.ts";
import { MazeView } from "../../client/src/views/maze/maze-view.ts";
import { bigCoin, coin, shine } from "../../client/src/views/maze/sprites/coins.ts";
import { alarm, ghostVariant, hunter, Mood, wisp } from "../../client/src/views/maze/sprites/ghosts.ts";
import { DAZED, GAPES, marker, player, playerVariant } from "../../client/src/views/maze/sprites/players.ts";
import { paintThumbnail } from "../../client/src/views/maze/thumbnail.ts";
import { outlinesOf, roundedPath } from "../../client/src/views/maze/walls/outline.ts";
import { Painter } from "../../client/src/views/painter.ts";
import { roundOf } from "./maze-round.ts";
import { digestOf, fakeCanvas, sourceOf, stubBrowser } from "./view-canvas.ts";

const clock = stubBrowser();
const LAPTOP = { width: 1280, height: 560, pixelRatio: 1 };

afterEach(() => {
  changeSettings({ isCalm: false });
  vi.restoreAllMocks();
});

function watch({ match }, { viewport = LAPTOP, ...seating } = {}) {
  clock.nowMs = 0;
  const source = sourceOf(match, seating);
  const view = new MazeView(source);
  const frame = (nowMs = clock.nowMs) => {
    const canvas = fakeCanvas();
    clock.nowMs = nowMs;
    view.draw(canvas.pen, viewport, nowMs);
    return canvas;
  };
  /** Each sprite that a frame draws, with its variant. */
  const sprites = (nowMs) => {
    const drawn = [];
    for (const way of ["sprite", "part"]) {
      vi.spyOn(Painter.prototype, way).mockImplementation((sprite, variant) => drawn.push([sprite, variant]));
    }
    frame(nowMs);
    vi.restoreAllMocks();
    return drawn;
  };
  return { source, view, frame, sprites };
}

function hall(width, height) {
  const row = `#${".".repeat(width - 2)}#`;
  return [`#P${row.slice(2)}`, ...Array(height - 3).fill(row)];
}

describe("walls", () => {
  const loopsOf = (rows) =>
    outlinesOf({ x: 0, y: 0, width: rows[0].length, height: rows.length }, (x, y) => rows[y][x] === "#");

  // biome-ignore format: each is a picture
  test.each([
    ["in a row are one shape", ["###"], ["0,0 3,0 3,1 0,1"]],
    ["join round a bend", ["#.",
                           "##"], ["0,0 1,0 1,1 2,1 2,2 0,2"]],
    ["that meet at a point stay apart", ["#.",
                                         ".#"], ["0,0 1,0 1,1 0,1", "1,1 2,1 2,2 1,2"]],
    ["round a path have a hole", ["###",
                                  "#.#",
                                  "###"], ["0,0 3,0 3,3 0,3", "1,1 1,2 2,2 2,1"]],
  ])("%s", (_, rows, loops) => {
    const cornersOf = (loop) => loop.map(({ x, y }) => `${x},${y}`).sort();
    expect(loopsOf(rows).map(cornersOf)).toEqual(loops.map((loop) => loop.split(" ").sort()));
  });

  test("are rounded at every corner, an inner one the other way", () => {
    expect(roundedPath(loopsOf(["#"]), 6)).toBe(
      "M16 6A10 10 0 0 1 26 16L26 16A10 10 0 0 1 16 26L16 26A10 10 0 0 1 6 16L6 16A10 10 0 0 1 16 6z",
    );
    expect(roundedPath(loopsOf(["#.", "##"]), 6)).toContain("L26 25A13 13 0 0 0 39 38L");
  });

  test("look different in each theme", () => {
    const pictures = THEMES.map((theme) => {
      const canvas = fakeCanvas(120, 60);
      paintThumbnail(canvas, roundOf(["#P..G#"], [""], `theme=${theme}`).state);
      return digestOf(canvas);
    });
    expect(new Set(pictures).size).toBe(THEMES.length);
  });

  test("are painted once, and a coin is painted again if it was eaten by mistake", () => {
    const round = roundOf(["#P..#"], ["r"], "ghosts=0");
    const { sprites } = watch(round);
    const coinsPainted = () => sprites().filter(([sprite]) => sprite === coin).length;
    expect([coinsPainted(), coinsPainted()]).toEqual([2, 0]);
    round.play(3);
    expect(coinsPainted()).toBe(0);
    round.state.cells[7] = COIN;
    expect([coinsPainted(), coinsPainted()]).toEqual([1, 0]);
  });

  test("take no more memory however far the picture scrolls", () => {
    const canvases = [];
    vi.spyOn(document, "createElement").mockImplementation(() => canvases[canvases.push(fakeCanvas()) - 1]);
    const round = roundOf(hall(256, 3), ["r"], "ghosts=0 speed=1");
    const { view, frame } = watch(round, { viewport: { width: 400, height: 300, pixelRatio: 2 } });
    for (let leg = 0; leg < 25; leg++) frame(round.play(10, (nowMs) => nowMs).at(-1));
    const patches = canvases.filter(({ height }) => height === 400);
    const keptCount = () => patches.filter(({ width }) => width > 0).length;
    expect(patches.length).toBeGreaterThan(40);
    expect(keptCount()).toBeLessThanOrEqual(20);
    view.release();
    expect(keptCount()).toBe(0);
  });

  test("are painted over several frames for a spectator who sees a vast maze whole, and then left alone", () => {
    const { view, frame } = watch(roundOf(hall(256, 3), ["r"], "ghosts=0"), { own: 0 });
    const pane = { x: 0, y: 0, width: 512, height: 96 };
    view.rig = { frame: () => ({ pane, cellPx: 2, leftPx: 0, topPx: 0 }) };
    const blanksIn = ({ calls }) => calls.filter(([name]) => name === "clearRect").length;
    expect([frame(), frame(), frame()].map(blanksIn)).toEqual([3, 0, 0]);
  });
});

describe("a player", () => {
  /** Its pose at the end of each tick. */
  function posesOf({ state, play }, ticks) {
    const cast = new Cast(state);
    return play(ticks, (nowMs) => {
      cast.takeTick(nowMs);
      cast.pose(state, true, nowMs + TICK_MS);
      return cast.players[0];
    });
  }

  test("glides evenly, opening and closing its mouth, and rests with it ajar", () => {
    const poses = posesOf(roundOf(["#P......#.#", "#.........#"], ["r"], "ghosts=0"), 30);
    const [moving, resting] = [poses.slice(2, 20), poses.slice(22)];
    expect(moving.map(({ place }) => Math.round(3 * place.x))).toEqual(moving.map((_, tick) => 4 + tick));
    const gapes = moving.map(({ gape }) => gape);
    expect([Math.min(...gapes), Math.max(...gapes)]).toEqual([0, GAPES - 1]);
    expect(new Set(resting.map(({ gape }) => gape))).toEqual(new Set([2]));
  });

  test.each([
    ["r", false, 0],
    ["l", true, 0],
    ["u", false, -1],
    ["d", false, 1],
  ])("faces the way it goes: %s", (move, isMirrored, pitch) => {
    const pose = posesOf(roundOf(["#...#", "#.P.#", "#...#"], [move], "ghosts=0"), 9).at(-1);
    expect([pose.isMirrored, Math.round(pose.pitch) + 0]).toEqual([isMirrored, pitch]);
  });

  test("glides out of one end of a tunnel and in at the other", () => {
    const round = roundOf(["TP#..T"], ["l"], "ghosts=0");
    const thirds = posesOf(round, 10).map(({ place }) =>
      sightingsOf(place, round.state).map(({ place, opacity }) => [place.x, opacity].map((n) => Math.round(3 * n) + 0)),
    );
    // biome-ignore format: a tick a line
    expect(thirds.slice(4, 8)).toEqual([
      [[0, 3]],
      [[-1, 2], [17, 1]],
      [[16, 2], [-2, 1]],
      [[15, 3]],
    ]);
  });

  test("is drawn back from a wrong guess by degrees, but not from across the maze", () => {
    const follower = new Follower({ width: 40, height: 40 });
    const follow = (x) => follower.follow({ x, y: 1 }, 0.01, 16).x;
    follow(5);
    const places = Array.from({ length: 10 }, () => follow(3));
    expect(places[0]).toBeGreaterThan(4);
    expect(places).toEqual(places.toSorted((a, b) => b - a));
    expect(places.at(-1)).toBe(3);
    expect(follow(18)).toBe(18);
  });

  test("lies dazed only once the server has said that it was caught", () => {
    const round = roundOf(["#P.G.#"], ["r"]);
    const { source, sprites } = watch(round);
    source.confirmed = copyState(round.state);
    round.play(9);
    expect(sprites()).not.toContainEqual([player, playerVariant(0, DAZED)]);
    source.confirmed = round.state;
    expect(sprites()).toContainEqual([player, playerVariant(0, DAZED)]);
  });

  test.each([0, 1])("at seat %i is marked at its own screen, and drawn over a teammate", (seat) => {
    const { source, sprites } = watch(roundOf(["#P..#"], ["", ""], "ghosts=0"));
    source.own = [source.lobby.players[seat]];
    const figures = sprites().filter(([sprite]) => sprite === player || sprite === marker);
    expect(figures).toEqual([
      [player, playerVariant(1 - seat, 2)],
      [player, playerVariant(seat, 2)],
      [marker, seat],
    ]);
  });
});

describe("ghosts", () => {
  test("turn grey for five seconds, and warn for the last one and a half, also with less motion", () => {
    changeSettings({ isCalm: true });
    const round = roundOf(["#.PO# G  #"], ["r"]);
    const { sprites } = watch(round);
    const looks = round.play(160, (nowMs) => {
      const drawn = sprites(nowMs);
      const [, variant] = drawn.find(([sprite]) => sprite === wisp);
      const mood = Object.keys(Mood).findLast((name) => variant >= ghostVariant(Mood[name], 0, 0));
      return `${mood}${drawn.some(([sprite]) => sprite === alarm) ? "!" : ""}`;
    });
    const spell = (look, ticks) => Array(ticks).fill(look);
    expect(looks).toEqual([
      ...spell("strong", 2),
      ...spell("weak", 105),
      ...spell("stirring!", 45),
      ...spell("strong", 8),
    ]);
  });

  test.each([wisp, hunter])("are painted grey while weak, and look where they go", (sprite) => {
    const paint = (mood, direction) => {
      const canvas = fakeCanvas();
      sprite(canvas.pen, ghostVariant(mood, direction, 0));
      return canvas;
    };
    const isGrey = (mood) => paint(mood, 0).calls.some(([, colour]) => colour === "#c8c8c8");
    expect([Mood.strong, Mood.weak, Mood.stirring].map(isGrey)).toEqual([false, true, true]);
    expect(new Set([0, 1, 2, 3].map((direction) => digestOf(paint(Mood.weak, direction)))).size).toBe(4);
  });

  test.each([
    ["in sight", 5, 0],
    ["just out of sight", 13, 1],
    ["far away", 25, 0],
  ])("get an arrow only if near and unseen: one %s", (_, row, arrows) => {
    const rows = hall(9, 30).with(row, "#...G...#");
    const { sprites } = watch(roundOf(rows), { viewport: { width: 400, height: 220, pixelRatio: 1 } });
    expect(sprites().filter(([sprite, goal]) => sprite === badge && goal === Goal.ghost)).toHaveLength(arrows);
  });

  test("glide on for a spectator between the frames that it is sent", () => {
    const round = roundOf(["#P.#G   #"]);
    const cast = new Cast(round.state);
    round.play(9);
    cast.takeTick(0);
    const ninths = [0, 3, 6].map((ticks) => {
      cast.pose(round.state, false, ticks * TICK_MS);
      return Math.round(18 * cast.ghosts[0].place.x) / 2;
    });
    expect(ninths).toEqual([40.5, 43.5, 46.5]);
  });
});

test("a big coin shines, unless less motion is wanted", () => {
  const { frame, sprites } = watch(roundOf(["#P.O#"], [""], "ghosts=0"), { own: 0 });
  expect(sprites().map(([sprite]) => sprite)).toEqual(expect.arrayContaining([shine, bigCoin]));
  const pictureCount = () => new Set([100, 300, 500].map((nowMs) => digestOf(frame(nowMs)))).size;
  expect(pictureCount()).toBe(3);
  changeSettings({ isCalm: true });
  expect(pictureCount()).toBe(1);
});

test.each([
  ["a laptop", LAPTOP, true],
  ["a small upright phone", { width: 640, height: 680, pixelRatio: 2 }, true],
  ["a turned phone", { width: 1100, height: 600, pixelRatio: 2 }, false],
])("a maze of 21 by 30 on %s", (_, viewport, isWhole) => {
  const { view, frame } = watch(roundOf(hall(21, 30)), { viewport });
  frame();
  const cells = new Set();
  for (let y = 0; y < viewport.height; y += 10) {
    for (let x = 0; x < viewport.width; x += 10) cells.add(view.cellAt({ x, y }));
  }
  cells.delete(undefined);
  expect([cells.has(22), cells.size === 21 * 30]).toEqual([true, isWhole]);
});
