// Stands in for the browser's canvas. A picture is a digest of every call that made it.

import { vi } from "vitest";
import { hashText } from "#shared/core/hash.ts";
import { Watchers } from "#shared/net/watcher.ts";

function describeArgument(value) {
  if (value?.calls) return digestOf(value);
  return ArrayBuffer.isView(value?.data) ? value.data.join() : JSON.stringify(value);
}

/** Anything that notes what is done to it. */
function recorder(members = {}) {
  const log = { digest: 0, calls: [], ...members };
  const note = (name, values) => {
    log.calls.push([name, ...values]);
    log.digest = hashText(`${log.digest} ${name} ${values.map(describeArgument)}`);
  };
  return new Proxy(log, {
    get: (_, name) => (name in log ? log[name] : (...values) => note(name, values)),
    set(_, name, value) {
      note(name, [value]);
      return true;
    },
  });
}

export function fakeCanvas(width = 0, height = 0) {
  const canvas = { width, height, getContext: () => pen };
  const pen = recorder({
    canvas,
    measureText: (text) => ({ width: 7 * text.length }),
    createImageData: (across, down) => ({ data: new Uint8ClampedArray(4 * across * down) }),
    createRadialGradient: (...circles) =>
      circles.reduce((gradient, value) => gradient.circle(value) ?? gradient, recorder()),
    createLinearGradient: () => recorder(),
    createPattern: (image) => image,
  });
  return Object.assign(canvas, { calls: pen.calls, pen });
}

export function digestOf(recorded) {
  return (recorded.pen ?? recorded).digest;
}

/** Gives a clock that the test sets. */
export function stubBrowser() {
  const clock = { nowMs: 0 };
  vi.stubGlobal("document", { createElement: () => fakeCanvas() });
  vi.stubGlobal("Path2D", function Path2D(path) {
    const recorded = recorder();
    recorded.data = path;
    return recorded;
  });
  vi.stubGlobal("performance", { now: () => clock.nowMs });
  return clock;
}

export function sourceOf({ state, seats }, { own = 1, names = [] } = {}) {
  const players = seats.map((seat) => ({ seat, name: names[seat] ?? "", isAway: false }));
  return { state, confirmed: state, lobby: { players }, own: players.slice(0, own), watchers: new Watchers() };
}
