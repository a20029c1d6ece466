// Without a GPU, a few pages fill every core. These run in each page before the game does, and spare the browser
// the work whose result nobody takes in. All of the game's own code still runs.

/**
 * Gives the page 20 frames a second. Until `isLookedAt` is set, what they draw on a moving picture is clipped away,
 * so that it is neither painted nor composited.
 */
export function drawThriftily() {
  const FRAME_MS = 50;
  const drawFrame = (draw) => {
    const canvases = window.isLookedAt
      ? []
      : document.querySelectorAll(":is(.picture, .backdrop, .illustration) > canvas");
    const pens = [...canvases].map((canvas) => canvas.getContext("2d"));
    for (const pen of pens) {
      pen.save();
      pen.clip(new Path2D());
    }
    draw(performance.now());
    for (const pen of pens) pen.restore();
  };
  window.requestAnimationFrame = (draw) => setTimeout(drawFrame, FRAME_MS - (performance.now() % FRAME_MS) + 1, draw);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}

/** Sounds are still put together and scheduled on a running clock, but lead nowhere, so no samples are computed. */
export function unplugSpeaker() {
  // An echo takes long to prepare, even if nothing is sent through it.
  window.ConvolverNode = GainNode;
  window.AudioContext = class extends AudioContext {
    destination = new GainNode(this);

    constructor() {
      super({ latencyHint: "playback", sinkId: { type: "none" } });
    }
  };
}
