// Two people who play the shipped caves by their routes, with real keys in real pages.

import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "#shared/core/time.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { DIGGER, HEAVY_BOULDER, is } from "#shared/games/cave/elements.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import { tap } from "../browser/browser.ts";
import { routeOf } from "../campaign/attempt.ts";
import { Hand } from "../campaign/hand.ts";

const STEP_MS = 4 * TICK_MS;
/** For the last tap of a run to reach the server, be played and be seen. */
const SETTLE_MS = 3 * STEP_MS;
const HEAVE_MS = 3000;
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
      if (isAtBoulder(state, from, run[0])) await heave(page, run[0], () => state.vars[POSITION + seat] !== from);
      else await tapOut(page, run);
      // Whoever only waits would be taken for idle, and lose the seat.
      if (run === "." && state.tick % 100 < 10) await tap(page, "KeyB");
      if (run !== ".") await sleep(SETTLE_MS);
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

/** Right at a heavy boulder, or behind a teammate who is. */
function isAtBoulder({ cells }, at, move) {
  const step = { l: -1, r: 1 }[move];
  if (!step) return false;
  const ahead = is(cells[at + step], DIGGER) ? at + 2 * step : at + step;
  return is(cells[ahead], HEAVY_BOULDER);
}

/** Taps of two people seldom fall in one step, so each holds the key. */
async function heave(page, move, hasMoved) {
  await page.keyboard.down(KEYS[move]);
  for (let waitedMs = 0; waitedMs < HEAVE_MS && !hasMoved(); waitedMs += TICK_MS) await sleep(TICK_MS);
  await page.keyboard.up(KEYS[move]);
}
