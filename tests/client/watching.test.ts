import { describe, expect, test } from "vitest";
import { localPlayer } from "#shared/net/protocol.ts";
import { Weight } from "../../client/src/games/highlight.ts";
import { angleOf, bareAddress, watchOptionsOf } from "../../client/src/screens/watch/options.ts";
import { caveGeography } from "../../client/src/views/cave/geography.ts";
import { mazeGeography } from "../../client/src/views/maze/geography.ts";
import { Director, SHORTEST_SHOT_MS, SHOT_MS } from "../../client/src/views/watching/director.ts";
import { Operator } from "../../client/src/views/watching/operator.ts";
import { subjectOf } from "../../client/src/views/watching/subjects.ts";
import { draw as drawMaze } from "../maze/picture.ts";
import { draw as drawCave } from "../rules/picture.ts";

const SIGHT = { width: 24, height: 16 };
const at = (seat, x, traits) => ({ seat, place: { x, y: 0 }, peril: 0, isInPlay: true, ...traits });

describe("the director", () => {
  /** Each change of lead, as [ms, seat]. `scene` gives the subjects at a time, and may tell the director things. */
  function cutsOf(scene, untilMs) {
    const director = new Director();
    const cuts = [];
    for (let ms = 0; ms <= untilMs; ms += 100) {
      const [lead] = director.direct(scene(ms, director), SIGHT, ms);
      if (lead !== cuts.at(-1)?.[1]) cuts.push([ms, lead]);
    }
    return cuts;
  }

  test("soon leaves an opening shot of someone who stands still, and goes back for peril once it has held the next", () => {
    const scene = (ms) => [at(0, 0, { peril: ms > SHORTEST_SHOT_MS ? 1 : 0 }), at(1, 100 + ms / 1000)];
    expect(cutsOf(scene, 20_000)).toEqual([
      [0, 0],
      [SHORTEST_SHOT_MS, 1],
      [SHORTEST_SHOT_MS + SHOT_MS, 0],
    ]);
  });

  test("goes sooner to a death, but not at once, and stays for its aftermath", () => {
    const scene = (ms, director) => {
      if (ms === SHORTEST_SHOT_MS + 100) director.note({ seat: 0, weight: Weight.major }, undefined, ms);
      return [at(0, 0), at(1, 100 + ms / 1000)];
    };
    const [, , toDeath, back] = cutsOf(scene, 20_000);
    expect(toDeath).toEqual([2 * SHORTEST_SHOT_MS, 0]);
    expect(back[0]).toBeGreaterThanOrEqual(toDeath[0] + SHOT_MS);
  });

  test("counts a blast for the player near it, and one far from everyone for nobody", () => {
    const blastAt = (x) => (ms, director) => {
      if (ms === SHOT_MS) director.note({ weight: Weight.notable }, { x, y: 0 }, ms);
      return [at(0, 0), at(1, 100)];
    };
    expect(cutsOf(blastAt(96), SHOT_MS).at(-1)).toEqual([SHOT_MS, 1]);
    expect(cutsOf(blastAt(70), SHOT_MS)).toEqual([[0, 0]]);
  });

  test("lets equals take turns, and passes over one who is out of play", () => {
    const cuts = cutsOf((ms) => [at(0, ms / 1000), at(1, 200 + ms / 1000), at(2, 400, { isInPlay: false })], 30_000);
    expect(cuts.map(([, seat]) => seat)).toEqual([0, 1, 0, 1]);
  });

  test("never flits, however the danger jumps about", () => {
    const cuts = cutsOf((ms) => [0, 1].map((seat) => at(seat, 100 * seat, { peril: (ms / 100 + seat) % 2 })), 30_000);
    const lengthsMs = cuts.slice(2).map(([ms], index) => ms - cuts[index + 1][0]);
    expect(lengthsMs.length).toBeGreaterThan(3);
    expect(Math.min(...lengthsMs)).toBeGreaterThanOrEqual(SHOT_MS);
  });

  test("frames neighbours together, and does not waver at the limit", () => {
    const director = new Director();
    const sizes = [17, 16, 17, 18, 19, 18].map((x) => director.direct([at(0, 0), at(1, x)], SIGHT, 0).length);
    expect(sizes).toEqual([1, 2, 2, 2, 1, 1]);
  });

  test("leaves a player who has gone at once, and has no shot of nobody", () => {
    const director = new Director();
    const shots = [[at(0, 0), at(1, 99)], [at(1, 99)], []].map((subjects) => director.direct(subjects, SIGHT, 0));
    expect(shots).toEqual([[0], [1], []]);
  });

  test.each([
    ["cave", caveGeography, drawCave(["P E.....2"]).match.state],
    ["maze", mazeGeography, drawMaze(["P.G......2"]).state],
  ])("sees peril near a player in the %s", (_, geography, state) => {
    expect([0, 1].map((seat) => subjectOf(geography, state, seat, true).peril)).toEqual([0.75, 0]);
  });
});

describe("the operator", () => {
  const WINDOW = { width: 960, height: 600, pixelRatio: 1 };
  const [SMALL, VAST] = [
    { x: 0, y: 0, width: 40, height: 22 },
    { x: 0, y: 0, width: 256, height: 256 },
  ];
  const PLACES = [100, 110, 200].map((x) => ({ x, y: 100 }));

  function rig(isCalm = false) {
    const brief = { isCalm, shotFor: () => [0, 1] };
    const operator = new Operator(() => brief);
    return (angle, nowMs = 0, level = VAST) => {
      Object.assign(brief, { angle, nowMs });
      const { cellPx, leftPx } = operator.frame(WINDOW, level, (seat) => PLACES[seat]);
      return { angle: operator.angle, cellPx, middle: Math.round((WINDOW.width / 2 - leftPx) / cellPx - 0.5) };
    };
  }

  test("shows a level whole unless that is too small to make out, and any level if it is asked to", () => {
    expect(rig()(undefined, 0, SMALL)).toMatchObject({ angle: "whole", cellPx: 24 });
    expect(rig()(undefined)).toMatchObject({ angle: "director", middle: 105 });
    expect(rig()("whole")).toMatchObject({ angle: "whole", cellPx: 2 });
  });

  test("is closer for the director than for the whole, and closer still for one player", () => {
    const [whole, director, player] = ["whole", "director", 0].map((angle) => rig()(angle, 0, SMALL).cellPx);
    expect(director).toBeGreaterThan(whole);
    expect(player).toBeGreaterThan(director);
  });

  test.each([
    ["pans to a player who is near", false, 1, [101, 110]],
    ["cuts to one who is far", false, 2, [200, 200]],
    ["cuts even to a near one for calm", true, 1, [110, 110]],
  ])("%s", (_, isCalm, seat, middles) => {
    const frame = rig(isCalm);
    frame(0, 0);
    expect([20, 2000].map((ms) => frame(seat, ms).middle)).toEqual(middles);
  });
});

describe("the address", () => {
  const players = [localPlayer(0, "Ann"), localPlayer(2, "Bo & Co")];

  test.each([
    ["", undefined],
    ["?camera=whole", "whole"],
    ["?camera=director", "director"],
    ["?camera=3", 2],
    ["?camera=Bo+%26+Co", 2],
    ["?camera=2", undefined],
    ["?camera=nonsense", undefined],
  ])("%j chooses the angle %j, and so does its bare link", (search, angle) => {
    const { camera } = watchOptionsOf(search);
    expect(angleOf(camera, players)).toBe(angle);
    expect(watchOptionsOf(new URL(bareAddress("http://host/watch/id", camera)).search)).toMatchObject({
      isBare: true,
      camera,
    });
  });

  test("a bare view is silent unless it asks, and parts can be turned off", () => {
    expect(["", "?bare", "?bare&sound"].map((search) => watchOptionsOf(search).hasSound)).toEqual([true, false, true]);
    expect(watchOptionsOf("?bare&feed=0&hud=off")).toMatchObject({ hasFeed: false, hasHud: false });
  });

  test("a followed player is followed into another seat", () => {
    expect(angleOf(localPlayer(0, "Bo & Co"), players)).toBe(2);
  });
});
