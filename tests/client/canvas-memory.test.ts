// A canvas keeps its memory until it is collected or emptied, and an older iPhone limits their total.

import { beforeEach, expect, test, vi } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { caveKit } from "../../client/src/games/cave/kit.ts";
import { mazeKit } from "../../client/src/games/maze/kit.ts";
import { wellKit } from "../../client/src/games/well/kit.ts";
import { draw } from "../rules/picture.ts";
import { roundOf } from "./maze-round.ts";
import { fakeCanvas, sourceOf, stubBrowser } from "./view-canvas.ts";
import { wellOf } from "./well-round.ts";

const VIEWPORT = { width: 200, height: 200, pixelRatio: 1 };
const GAMES = [
  ["cave", caveKit, draw(["P.DX"]).match],
  ["maze", mazeKit, roundOf(["#P.G#"]).match],
  ["well", wellKit, wellOf("").match],
];

stubBrowser();
let canvases;
const keptCount = () => canvases.filter(({ width }) => width > 0).length;

beforeEach(() => {
  canvases = [];
  vi.spyOn(document, "createElement").mockImplementation(() => canvases[canvases.push(fakeCanvas()) - 1]);
});

test.each(GAMES)(
  "the view of a %s keeps no more canvases after many seeks, and none once it is released",
  (_, kit, match) => {
    const source = sourceOf(match);
    const view = kit.createView(source);
    const keptAfterSeek = () => {
      source.state = source.confirmed = copyState(match.state);
      view.draw(fakeCanvas().pen, VIEWPORT, 0);
      return keptCount();
    };
    view.purpose = "watching";
    expect(new Set(Array.from({ length: 4 }, keptAfterSeek)).size).toBe(1);
    view.release();
    expect(keptCount()).toBe(0);
  },
);

test.each(GAMES)("a %s's thumbnail keeps none for itself, at any size", (_, kit, { state }) => {
  const paint = () => {
    for (const sidePx of [12, 120]) kit.paintThumbnail(fakeCanvas(sidePx, sidePx), state);
  };
  // The first may paint sprites that all thumbnails share.
  paint();
  canvases = [];
  paint();
  expect(keptCount()).toBe(0);
});
