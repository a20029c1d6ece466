// The drawing benchmark's side in the browser.

import { TICK_MS } from "#shared/core/time.ts";
import { COUNTDOWN_TICKS } from "#shared/net/rounds.ts";
import { CaveView } from "../../client/src/views/cave/cave-view.ts";
import { animate } from "../../client/src/views/surface.ts";
import { BusyCave } from "./draw-cave.ts";

/** Every canvas and bitmap that the view makes, without keeping any alive. */
const pictures = [];
for (const [maker, method] of [
  [Document, "createElement"],
  [OffscreenCanvas, "transferToImageBitmap"],
]) {
  const make = maker.prototype[method];
  maker.prototype[method] = function (...args) {
    const picture = make.apply(this, args);
    pictures.push(new WeakRef(picture));
    return picture;
  };
}

export function cacheSize() {
  const alive = pictures.map((picture) => picture.deref()).filter((picture) => picture && !picture.isConnected);
  return { count: alive.length, bytes: alive.reduce((sum, { width, height }) => sum + 4 * width * height, 0) };
}

export const frames = { viewMs: [], totalMs: [], firstMs: 0 };
export let tally;

/** A round begins with its countdown, as in a room. Every frame of play is timed, unless `isTimed` is false: the lists would be a leak of their own. */
export function play(width, height, isTimed) {
  const cave = new BusyCave(width, height);
  const view = new CaveView(cave);
  cave.watchers.add(view);
  tally = cave.tally;
  document.body.style.cssText = "margin: 0; height: 100vh; overflow: hidden";
  const playsAtMs = performance.now() + COUNTDOWN_TICKS * TICK_MS;
  animate(document.body, (context, viewport) => {
    cave.rulesMs = 0;
    const startMs = performance.now();
    const isInPlay = startMs >= playsAtMs;
    if (isInPlay) cave.update(startMs);
    view.draw(context, viewport, performance.now());
    const totalMs = performance.now() - startMs;
    frames.firstMs ||= totalMs;
    if (!isTimed || !isInPlay) return;
    frames.totalMs.push(totalMs);
    frames.viewMs.push(totalMs - cave.rulesMs);
  });
}
