// What lag does to play, with prediction and without. `npm run bench:lag`; docs/performance.md has the method.
//
// It runs in virtual time, so a seed gives the same figures on every machine.

import { TICK_MS } from "#shared/core/time.ts";
import { has, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { DEATH_CAUSE, POSITION } from "#shared/games/cave/variables.ts";
import { gameOf } from "#shared/games/games.ts";
import { LocalMatch } from "#shared/net/local-match.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { Controls } from "../../client/src/input/controls.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { FRAME_MS, SimulatedRoom } from "../net/simulation.ts";
import { Timeline } from "../net/timeline.ts";
import { casesIn, cavesIn, hasClassic, NO_CLASSIC } from "../support/classic.ts";
import { Digger, Jostler, REACTION_MS } from "./bots.ts";
import { distance, isAlive, isBeast, isOpen, isUnderFall, nearestTeammate } from "./eyes.ts";

const PLAYERS = 4;
const ROUND_MS = 45_000;
const SEEDS_PER_SHIPPED_CAVE = 24;
const CLASSIC_CAVES = 120;
const LINES = {
  "0": { roundTripMs: 0 },
  "60": { roundTripMs: 60 },
  "120±30": { roundTripMs: 120, jitterMs: 30 },
  "250±50": { roundTripMs: 250, jitterMs: 50 },
  "120±30, jostling": { roundTripMs: 120, jitterMs: 30, Bot: Jostler },
};
/** After this long without a key, no earlier move can be mistaken for the next one's. */
const REST_MS = 500;
const MEMORY_MS = 1000;
const BEAST_REACH_CELLS = 3;

const newTally = () => ({
  delaysMs: [],
  moves: 0,
  corrections: 0,
  deaths: 0,
  unseen: 0,
  sudden: 0,
  cleanKeys: 0,
  gaps: [],
  playedMs: 0,
});

/** Lets a bot play, and counts what its screen shows of its own digger. Gives the last second of screens. */
function observe(player, tally, Bot = Digger) {
  const { time, seat } = player;
  const bot = new Bot(player);
  const screens = [];
  let [expectedAt, awaited, keysUpAtMs] = [undefined, undefined, 0];

  bot.onPress = (direction, holdMs) => {
    const to = neighbour(player.state, player.state.vars[POSITION + seat], direction);
    const isClean = time.nowMs - keysUpAtMs >= REST_MS && isOpen(player.state.cells[to]);
    if (isClean) awaited = { to, atMs: time.nowMs };
    if (isClean) tally.cleanKeys++;
    keysUpAtMs = time.nowMs + holdMs;
  };
  player.watchers.add({
    onTick: (events) =>
      events.forEach((kind, at, direction) => {
        const isOwn = kind === CaveEvent.moved && at === player.state.vars[POSITION + seat];
        if (!isOwn || expectedAt === undefined || !isAlive(player.state, seat)) return;
        tally.moves++;
        expectedAt = neighbour(player.state, expectedAt, direction);
      }),
  });
  player.onDraw = () => {
    const { state } = player;
    const at = isAlive(state, seat) ? state.vars[POSITION + seat] : undefined;
    if (at !== undefined && expectedAt !== undefined && at !== expectedAt) tally.corrections++;
    expectedAt = at;
    if (awaited && at === awaited.to) tally.delaysMs.push(time.nowMs - awaited.atMs);
    if (awaited && (at === awaited.to || time.nowMs - awaited.atMs > REST_MS)) awaited = undefined;
    screens.push({ atMs: time.nowMs, state: { ...state, cells: state.cells.slice() } });
    while (screens[0].atMs < time.nowMs - MEMORY_MS) screens.shift();
    bot.look();
  };
  return screens;
}

function showsCause(state, at, cause) {
  if (has(cause, Trait.loose)) return isUnderFall(state, at);
  return state.cells.some((cell, other) => isBeast(cell) && distance(state, at, other) <= BEAST_REACH_CELLS);
}

function playOnline(level, seed, { Bot, ...line }, tally) {
  const room = new SimulatedRoom(level, seed);
  const clients = Array.from({ length: PLAYERS }, () => room.join(line));
  room.start();
  const screens = clients.map((client) => observe(client, tally, Bot));
  room.onTick = () => {
    const { state, time } = room;
    tally.playedMs += TICK_MS;
    room.rounds.match.events.forEach((kind, at, seat) => {
      if (kind !== CaveEvent.died) return;
      const lastChanceMs = time.nowMs - line.roundTripMs / 2;
      const warning = screens[seat].find((screen) => showsCause(screen.state, at, state.vars[DEATH_CAUSE + seat]));
      const warningMs = warning ? lastChanceMs - warning.atMs : -1;
      tally.deaths++;
      if (warningMs < 0) tally.unseen++;
      if (warningMs < REACTION_MS) tally.sudden++;
    });
    const teammate = nearestTeammate(state, 0);
    if (teammate && isAlive(state, 0)) tally.gaps.push(distance(state, state.vars[POSITION], teammate));
  };
  room.time.until(() => room.rounds.phase === "ended" || room.state.tick * TICK_MS >= ROUND_MS, 2 * ROUND_MS);
}

function playOffline(level, seed, tally) {
  const time = new Timeline(seed);
  const rounds = new Rounds(new Map([["level", level]]), gameOf, "level");
  const match = new LocalMatch(rounds);
  const seat = rounds.join();
  rounds.start();
  const controls = new Controls((buttons) => match.press(seat, buttons, time.nowMs));
  const player = { time, controls, seat, watchers: match.watchers, state: rounds.match.state };
  observe(player, tally);
  time.every(FRAME_MS, () => {
    match.update(time.nowMs);
    if (rounds.phase === "playing") player.onDraw();
  });
  time.until(() => rounds.phase === "ended" || time.nowMs >= ROUND_MS, 2 * ROUND_MS);
}

function quantile(numbers, share) {
  return Math.round(numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)]);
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

function measure(title, runs) {
  // Plenty of lives, so that the rounds of all rows are about as long.
  const rounds = runs.map(([level, seed]) => [{ ...level, lives: 99 }, seed]);
  const offline = newTally();
  for (const [level, seed] of rounds) {
    for (let player = 0; player < PLAYERS; player++) playOffline(level, seed * PLAYERS + player, offline);
  }
  const rows = { offline: delayColumns(offline) };
  for (const [name, line] of Object.entries(LINES)) {
    for (const predicts of [true, false]) {
      const tally = newTally();
      for (const [level, seed] of rounds) playOnline(level, seed, { ...line, predicts }, tally);
      rows[`${name}, prediction ${predicts ? "on" : "off"}`] = {
        ...delayColumns(tally),
        moves: tally.moves,
        "corrected %": Number(((100 * tally.corrections) / tally.moves).toFixed(2)),
        deaths: tally.deaths,
        unseen: tally.unseen,
        "under 250 ms": tally.sudden,
        minutes: Math.round(tally.playedMs / 60_000),
        "median gap": quantile(tally.gaps, 0.5),
      };
    }
  }
  console.log(`${title}: ${rounds.length} rounds of ${PLAYERS} players for each row`);
  console.table(rows);
}

// Those with no puzzle in the way, which these bots could not get past.
const shipped = [...loadCatalogue(["levels"], console.error)].flatMap(([id, level]) =>
  /^cave\/(0[1-4]|22)-/.test(id) ? level : [],
);
const seeds = Array.from({ length: SEEDS_PER_SHIPPED_CAVE }, (_, index) => index + 1);
measure(
  "Five shipped caves",
  shipped.flatMap((level) => seeds.map((seed) => [level, seed])),
);

if (hasClassic) {
  const caves = [...new Set(casesIn("runs").map(({ file, cave }) => cavesIn(file)[cave].level))];
  const sample = Array.from(
    { length: CLASSIC_CAVES },
    (_, index) => caves[Math.floor((index * caves.length) / CLASSIC_CAVES)],
  );
  measure(
    "Classic caves",
    sample.map((level, index) => [level, index + 1]),
  );
} else {
  console.log(`Classic caves are left out: ${NO_CLASSIC}`);
}
