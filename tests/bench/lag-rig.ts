// Plays rounds on each kind of line, with prediction and without, and prints a row for each.
//
// It runs in virtual time, so a seed gives the same figures on every machine.

import { TICK_MS } from "#shared/core/time.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { Controls } from "../../client/src/input/controls.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { FRAME_MS, SimulatedRoom } from "../net/simulation.ts";
import { Timeline } from "../net/timeline.ts";

export const PLAYERS = 4;
const ROUND_MS = 45_000;
export const LINES = {
  "0": { roundTripMs: 0 },
  "60": { roundTripMs: 60 },
  "120±30": { roundTripMs: 120, jitterMs: 30 },
  "250±50": { roundTripMs: 250, jitterMs: 50 },
};

/** Each shipped level whose id matches, with each of the seeds from 1 to `seedCount`, as [level, seed]. */
export function shippedRounds(idPattern, seedCount) {
  const levels = [...loadCatalogue(["levels"], console.error)].filter(([id]) => idPattern.test(id));
  return levels.flatMap(([, level]) => Array.from({ length: seedCount }, (_, index) => [level, index + 1]));
}

/**
 * `study` is the game's part:
 *
 * - `newTally()` gives its own counts. The rig adds `cleanKeys` and `delaysMs`, for it to fill, and `playedMs`.
 * - `observe(player, tally, line)` sets a bot to play at one screen, and gives whatever `judge` needs of that screen.
 * - `judge(room, screens, tally, line)` is called after each of the server's ticks.
 * - `columns(tally)` gives its part of a row.
 */
export function measure(title, rounds, study, lines = LINES) {
  const newTally = () => ({ cleanKeys: 0, delaysMs: [], playedMs: 0, ...study.newTally() });
  // A seed that the room draws would differ from run to run.
  const fixed = rounds.map(([level, seed]) => [level.drawsSeed ? { ...level, seed, drawsSeed: false } : level, seed]);
  const offline = newTally();
  for (const [level, seed] of fixed) {
    for (let player = 0; player < PLAYERS; player++) playOffline(level, seed * PLAYERS + player, study, offline);
  }
  const rows = { offline: delayColumns(offline) };
  for (const [name, line] of Object.entries(lines)) {
    for (const predicts of [true, false]) {
      const tally = newTally();
      for (const [level, seed] of fixed) playOnline(level, seed, { ...line, predicts }, study, tally);
      rows[`${name}, prediction ${predicts ? "on" : "off"}`] = {
        ...delayColumns(tally),
        ...study.columns(tally),
        minutes: Math.round(tally.playedMs / 60_000),
      };
    }
  }
  console.log(`${title}: ${rounds.length} rounds of ${PLAYERS} players for each row`);
  console.table(rows);
}

export function quantile(numbers, share) {
  return Math.round(numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)]);
}

export function percent(part, whole) {
  return Number(((100 * part) / whole).toFixed(2));
}

function playOnline(level, seed, line, study, tally) {
  const room = new SimulatedRoom(level, seed);
  const clients = Array.from({ length: PLAYERS }, () => room.join(line));
  room.start();
  const screens = clients.map((client) => study.observe(client, tally, line));
  room.onTick = () => {
    tally.playedMs += TICK_MS;
    study.judge(room, screens, tally, line);
  };
  room.time.until(() => room.rounds.phase === "ended" || room.state.tick * TICK_MS >= ROUND_MS, 2 * ROUND_MS);
}

function playOffline(level, seed, study, tally) {
  const time = new Timeline(seed);
  const rounds = new Rounds(new Map([["level", level]]), gameOf, "level");
  const match = new LocalMatch(rounds);
  const seat = rounds.join();
  rounds.start();
  const controls = new Controls((buttons) => match.press(seat, buttons, time.nowMs));
  const player = { time, controls, seat, watchers: match.watchers, state: rounds.match.state };
  study.observe(player, tally, {});
  time.every(FRAME_MS, () => {
    match.update(time.nowMs);
    if (rounds.phase === "playing") player.onDraw();
  });
  time.until(() => rounds.phase === "ended" || time.nowMs >= ROUND_MS, 2 * ROUND_MS);
}

function delayColumns({ delaysMs, cleanKeys }) {
  const mean = Math.round(delaysMs.reduce((sum, ms) => sum + ms, 0) / delaysMs.length);
  return {
    keys: cleanKeys,
    "no move": cleanKeys - delaysMs.length,
    "key to move, mean ms": mean,
    "95% under": quantile(delaysMs, 0.95),
  };
}
