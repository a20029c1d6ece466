import { afterEach, describe, expect, test } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { THEMES } from "#shared/games/cave/themes.ts";
import { MAGIC_STATE, MagicState, THEME } from "#shared/games/cave/variables.ts";
import { queueMoves } from "#shared/net/moves.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { text } from "../../client/src/text.ts";
import { CaveView } from "../../client/src/views/cave/cave-view.ts";
import { Chart } from "../../client/src/views/cave/chart.ts";
import { fallenOf } from "../../client/src/views/cave/fallen.ts";
import { LOOKS } from "../../client/src/views/cave/looks.ts";
import { Motion } from "../../client/src/views/cave/motion.ts";
import { paintThumbnail } from "../../client/src/views/cave/thumbnail.ts";
import { draw } from "../rules/picture.ts";
import { digestOf, fakeCanvas, sourceOf, stubBrowser } from "./view-canvas.ts";

const clock = stubBrowser();
const WIDE = { width: 900, height: 400, pixelRatio: 1 };
const NARROW = { width: 330, height: 600, pixelRatio: 1 };

afterEach(() => changeSettings({ isCalm: false }));

/** A view of a round, which draws a frame on a new canvas after each tick. */
function watch({ match }, { viewport = WIDE, purpose = "playing", ...seating } = {}) {
  clock.nowMs = 0;
  const source = sourceOf(match, seating);
  const view = Object.assign(new CaveView(source), { purpose });
  source.watchers.add(view);
  const frame = () => {
    const canvas = fakeCanvas();
    view.draw(canvas.pen, viewport, clock.nowMs);
    return canvas;
  };
  const play = (moves, ticks) =>
    Array.from({ length: ticks }, (_, tick) => {
      clock.nowMs += TICK_MS;
      if (tick % 4 === 0) queueMoves(match, [moves]);
      match.tick();
      source.watchers.tell(match.events, 0);
      return frame();
    });
  return { source, view, frame, play };
}

const distinct = (canvases) => new Set(canvases.map(digestOf)).size;

describe("a hidden exit", () => {
  // Beside a digger, in dirt, by a rock, in the open, in a wall, out of sight, and in a sea of steel.
  const caveWith = (tile) =>
    draw(
      ["PD.?. ....?O.........###", "?..  ? #?#..........?##?"].map((row) => row.replaceAll("?", tile)),
      { quota: 1 },
    );

  test.each([
    ["playing", WIDE],
    ["playing", NARROW],
    ["preview", { width: 100, height: 60, pixelRatio: 1 }],
    ["backdrop", NARROW],
  ])("is drawn exactly as steel, closed and open, when %s at %j", (purpose, viewport) => {
    const film = (tile) => {
      const round = caveWith(tile);
      const { view, frame, play } = watch(round, { purpose, viewport });
      const closed = copyState(round.match.state);
      const frames = [frame(), ...play("r", 14)];
      view.onCorrection(closed);
      expect(round.summary.diamonds).toBe(1);
      return [...frames, frame()].map(digestOf);
    };
    const steel = film("#");
    expect(film("H")).toEqual(steel);
    expect(film("X")[0]).not.toBe(steel[0]);
  });

  test.each([300, 60])("is steel in a thumbnail %d pixels wide", (width) => {
    const thumbnail = (tile, moves) => {
      const canvas = fakeCanvas(width, 170);
      paintThumbnail(canvas, caveWith(tile).play(moves).match.state);
      return digestOf(canvas);
    };
    for (const moves of [".", "r..."]) {
      expect(thumbnail("H", moves)).toBe(thumbnail("#", moves));
      expect(thumbnail("X", moves)).not.toBe(thumbnail("#", moves));
    }
  });
});

test("each theme draws every tile in its own way", () => {
  const pictures = THEMES.map((_, theme) => {
    const round = draw(["P2345678.ODBMS-|+VGXEC^nA*$&%WijkzIJKZrytRYT"]);
    round.match.state.vars[THEME] = theme;
    return watch(round).frame();
  });
  expect(distinct(pictures)).toBe(THEMES.length);
});

test("dug dirt is gone from the picture within a step, however much goes at once", () => {
  const round = draw(["P.............", ...Array(5).fill("..............")]);
  changeSettings({ isCalm: true });
  const { frame } = watch(round);
  frame();
  round.match.state.cells.forEach((cell, at, cells) => {
    if (cell === 1) cells[at] = 0;
  });
  const framesAt = (...times) =>
    times.map((nowMs) => {
      clock.nowMs = nowMs;
      return digestOf(frame());
    });
  const [soon, afterStep, later] = framesAt(16, 4 * TICK_MS, 900);
  expect([soon === later, afterStep === later]).toEqual([false, true]);
});

describe("a calm picture", () => {
  test.each([
    [true, 1],
    [false, 8],
  ])("stands still while nothing happens (calm: %s)", (isCalm, pictures) => {
    changeSettings({ isCalm });
    const { play } = watch(draw(["P.D.S.V.X.-"], { quota: 0 }));
    expect(distinct(play(".", 16).slice(8))).toBe(pictures);
  });

  test.each([true, false])("has no shake and no flying bits (calm: %s)", (isCalm) => {
    changeSettings({ isCalm });
    const round = draw(["P...."]);
    const { view, frame } = watch(round, { own: 0, purpose: "watching" });
    const copies = () => frame().calls.filter(([name]) => name === "drawImage");
    const before = copies();
    view.onEvent(CaveEvent.exploded, round.match.state.width + 3, 0);
    const after = copies();
    expect({ hasBits: after.length > before.length, isShaken: after[0][3] !== before[0][3] }).toEqual({
      hasBits: !isCalm,
      isShaken: !isCalm,
    });
  });
});

describe("nothing flashes more than three times a second", () => {
  test("in a chain of explosions on every tick", () => {
    const motion = new Motion(draw(["P.."]).match.state);
    const flares = [];
    motion.effects.add = (_, nowMs) => flares.includes(nowMs) || flares.push(nowMs);
    for (let tick = 0; tick < 300; tick++) motion.takeEvent(CaveEvent.exploded, 7, 0, tick * TICK_MS, false);
    expect(flares.length).toBeGreaterThan(10);
    expect(Math.min(...flares.slice(3).map((nowMs, i) => nowMs - flares[i]))).toBeGreaterThan(1000);
  });

  test("in the loop of any element", () => {
    const { state } = draw(["P.E"]).match;
    state.vars[MAGIC_STATE] = MagicState.active;
    const motion = new Motion(state);
    const loopsOf = ({ variant }) => {
      const frames = Array.from({ length: 1000 }, (_, i) =>
        variant?.(motion.momentAt(1 + 10 * i, false), state.width + 3),
      );
      return frames.filter((frame, i) => frame === frames[0] && frames[i - 1] !== frame).length;
    };
    const mostInTenSeconds = Math.max(...Object.values(LOOKS).map(loopsOf));
    expect(mostInTenSeconds).toBeGreaterThan(10);
    expect(mostInTenSeconds).toBeLessThanOrEqual(30);
  });
});

describe("guides", () => {
  const wordsIn = (canvas) =>
    canvas.calls.flatMap(([name, first]) =>
      name === "fillText" ? [first] : name === "drawImage" ? wordsIn(first) : [],
    );

  test("a tag holds its name apart from the word for away, and an empty name has none", () => {
    const { source, frame } = watch(draw(["P   2   3"]), { names: ["小明 🐸", "", "שלום"] });
    source.lobby.players[1].isAway = source.lobby.players[2].isAway = true;
    expect(wordsIn(frame())).toEqual(["\u2068小明 🐸\u2069", text.away("\u2068שלום\u2069")]);
  });

  test.each([
    ["playing", true],
    ["backdrop", false],
    ["illustration", false],
  ])("tags and the minimap show when %s: %s", (purpose, shows) => {
    const canvas = watch(draw([`P${".".repeat(12)}X`]), { viewport: NARROW, purpose, names: ["Ann"] }).frame();
    expect([wordsIn(canvas).length > 0, canvas.calls.some(([name]) => name === "strokeRect")]).toEqual([shows, shows]);
  });
});

describe("team elements", () => {
  const pictureOf = (round, options) => watch(round, options).frame();

  test("each looks unlike the rest, on screen and on a chart but for a plate and its door or a key and its lock", () => {
    const rounds = [..."WOijkzIJKZrytRYT "].map((tile) => draw([`P#${tile}`]));
    const charts = rounds.map(({ match: { state } }) => {
      const canvas = fakeCanvas(5, 3);
      paintThumbnail(canvas, state);
      return canvas;
    });
    expect([distinct(rounds.map((round) => pictureOf(round))), distinct(charts)]).toEqual([17, 10]);
  });

  test("an open door still shows its link, and a carried key its colour", () => {
    const doorways = ["I", "J", " "].map((tile) => draw([`P2#${tile}`, "ij##"]).wait(1));
    const carriers = ["r", "y", " "].map((tile) => draw([`P${tile}`]).play("r"));
    for (const rounds of [doorways, carriers]) {
      expect(new Set(rounds.map(({ picture }) => String(picture))).size).toBe(1);
      expect(distinct(rounds.map((round) => pictureOf(round)))).toBe(3);
    }
  });
});

describe("an overlay", () => {
  test("is drawn last in each pane, and a point tells its cell", () => {
    const round = draw([`P${".".repeat(60)}2`]);
    const { view, frame } = watch(round, { own: 2 });
    const painters = [];
    view.overlays.add({ draw: (painter) => painters.push(painter) && painter.context.mark() });
    const names = frame().calls.map(([name]) => name);
    expect([painters.length, names.at(-2)]).toEqual([2, "mark"]);
    const { width } = round.match.state;
    const points = [painters[0].boxOf({ x: 1, y: 1 }), painters[1].boxOf({ x: 62, y: 1 }), { x: 5, y: 5 }];
    expect(points.map((point) => view.cellAt(point))).toEqual([width + 1, width + 62, undefined]);
  });
});

describe("a fallen digger", () => {
  const fallen = () => draw([`O${"#".repeat(40)}`, ` ${"#".repeat(40)}`, `P${".".repeat(39)}2`]).wait(12);

  test("has its ghost followed by its own camera", () => {
    const { view, play } = watch(fallen(), { viewport: NARROW });
    const columnInMiddle = () => view.cellAt({ x: 165, y: 300 }) % 43;
    play(".", 1);
    const before = columnInMiddle();
    play("r".repeat(32), 90);
    expect([before, columnInMiddle()]).toEqual([5, 21]);
  });

  test("has no lantern and no ghost until its death is confirmed", () => {
    const { state } = fallen().match;
    const motion = new Motion(state);
    expect(fallenOf(draw(["P2"]).match.state, motion, 0)).toEqual([]);
    expect(fallenOf(state, motion, 0)).toMatchObject([{ seat: 0, lantern: { x: 1, y: 3 }, ghost: { x: 1, y: 3 } }]);
  });

  test("has its lantern pointed to and marked on the map for a teammate far away", () => {
    const { source, frame } = watch(fallen(), { viewport: NARROW });
    source.own = [source.lobby.players[1]];
    const count = (wanted) => frame().calls.filter(([name]) => name === wanted).length;
    const counts = () => [count("arc"), count("rotate")];
    const withLantern = counts();
    source.confirmed = draw(["P2"]).match.state;
    expect(counts().map((without, index) => withLantern[index] - without)).toEqual([2, 1]);
  });
});

test("a large cave's chart is painted a band at a time, and is whole again within a third of a second", () => {
  const { state } = draw(Array(150).fill(".".repeat(150)), { diggers: 0 }).match;
  const pictureOf = (chart) => Buffer.from(chart.image.data).toString("base64");
  const [chart, fresh] = [0, 1].map(() => new Chart(state, { x: 0, y: 0, width: state.width, height: state.height }));
  const show = (each, nowMs) => each.draw({ drawImage() {} }, { width: 100 }, nowMs);
  for (const each of [chart, fresh]) each.pen = { putImageData() {} };
  show(chart, 0);
  state.cells.fill(0);
  show(fresh, 0);
  const isWhole = Array.from({ length: 20 }, (_, frame) => {
    show(chart, 16 * (frame + 1));
    return pictureOf(chart) === pictureOf(fresh);
  });
  expect([isWhole[8], isWhole[19]]).toEqual([false, true]);
});
