// Two people who play the shipped caves by their routes, with real keys in real pages.

import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import { tap } from "../browser/browser.ts";
import { routeOf } from "../campaign/attempt.ts";
import { Hand } from "../campaign/hand.ts";

const STEP_MS = 4 * TICK_MS;
/** For the last tap of a run to reach the server, be played and be seen. */
const SETTLE_MS = 3 * STEP_MS;
const KEYS = { u: "KeyW", d: "KeyS", l: "KeyA", r: "KeyD" };
/** Where the second waits, in a cave whose route for one goes through the second's start. */
const ASIDE = { "cave/02-heads-up": ["y4"], "cave/03-elbow-room": ["y1"], "cave/05-in-the-balance": ["y1"] };

/** The line's delay is its pause, and it hands over each run whole. */
class FarHand extends Hand {
  *pauseAndPlay(moves) {
    yield moves;
  }
}

/** Plays until the round that `watcher` sees has ended. */
export async function playByRoute(pages, watcher) {
  const { state } = watcher.scene;
  const route = routeOf(watcher.lobby.level);
  const said = new Set();
  const playSeat = async (page, seat) => {
    const hand = new FarHand(state, seat, said, Math.random);
    const runs = hand.follow(route[seat] ?? [...(ASIDE[watcher.lobby.level] ?? []), "?won", "exit"]);
    while (watcher.lobby.phase === "playing") {
      if (cave.outcome(state) === "won") said.add("won");
      const run = state.vars[STATUS + seat] === Status.alive ? runs.next().value : ".";
      const from = state.vars[POSITION + seat];
      await tapOut(page, run);
      // Whoever only waits would be taken for idle, and lose the seat.
      if (run === "." && state.tick % 100 < 10) await tap(page, "KeyB");
      if (run.length > 1 || (run !== "." && !/^[xy]/.test(hand.word))) await sleep(SETTLE_MS);
      else if (run !== ".") await untilMoved(state, seat, from);
    }
  };
  await Promise.all(pages.map(playSeat));
}

async function tapOut(page, run) {
  for (const move of run) {
    const step = sleep(STEP_MS);
    const key = KEYS[move.toLowerCase()];
    const isGrab = key && !(move in KEYS);
    if (isGrab) await page.keyboard.down("ShiftLeft");
    if (key) await tap(page, key);
    await step;
    if (isGrab) await page.keyboard.up("ShiftLeft");
  }
}

async function untilMoved(state, seat, from) {
  for (let waitedMs = 0; waitedMs < SETTLE_MS && state.vars[POSITION + seat] === from; waitedMs += TICK_MS) {
    await sleep(TICK_MS);
  }
}
