// The drawing benchmark's side in the browser.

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

export const frames = { viewMs: [], totalMs: [] };
export let tally;

/** Times every frame from the very first, unless `isTimed` is false: the lists would be a leak of their own. */
export function play(width, height, isTimed) {
  const cave = new BusyCave(width, height);
  const view = new CaveView(cave);
  cave.watchers.add(view);
  tally = cave.tally;
  document.body.style.cssText = "margin: 0; height: 100vh; overflow: hidden";
  animate(document.body, (context, viewport) => {
    cave.rulesMs = 0;
    const startMs = performance.now();
    cave.update(startMs);
    view.draw(context, viewport, performance.now());
    const totalMs = performance.now() - startMs;
    if (!isTimed) return;
    frames.totalMs.push(totalMs);
    frames.viewMs.push(totalMs - cave.rulesMs);
  });
}
