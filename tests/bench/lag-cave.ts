// What lag does to digging.

import { has, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { DEATH_CAUSE, POSITION } from "#shared/games/cave/variables.ts";
import { casesIn, cavesIn, hasClassic, NO_CLASSIC } from "../support/classic.ts";
import { Digger, Jostler, REACTION_MS } from "./bots.ts";
import { distance, isAlive, isBeast, isOpen, isUnderFall, nearestTeammate } from "./eyes.ts";
import { LINES, measure, PLAYERS, percent, quantile, shippedRounds } from "./lag-rig.ts";

const SEEDS_PER_SHIPPED_CAVE = 24;
const CLASSIC_CAVES = 120;
const CAVE_LINES = { ...LINES, "120±30, jostling": { ...LINES["120±30"], Bot: Jostler } };
/** After this long without a key, no earlier move can be mistaken for the next one's. */
const REST_MS = 500;
const MEMORY_MS = 1000;
const BEAST_REACH_CELLS = 3;

const STUDY = {
  newTally: () => ({ moves: 0, corrections: 0, deaths: 0, unseen: 0, sudden: 0, gaps: [], sightings: 0, misplaced: 0 }),
  observe,
  judge,
  columns: ({ moves, corrections, deaths, unseen, sudden, gaps, sightings, misplaced }) => ({
    moves,
    "corrected %": percent(corrections, moves),
    "teammates misplaced %": sightings ? percent(misplaced, sightings) : "-",
    deaths,
    unseen,
    "under 250 ms": sudden,
    "median gap": quantile(gaps, 0.5),
  }),
};

export function measureCaves() {
  // Plenty of lives, so that the rounds of all rows are about as long.
  const measureWithLives = (title, rounds) =>
    measure(
      title,
      rounds.map(([level, seed]) => [{ ...level, lives: 99 }, seed]),
      STUDY,
      CAVE_LINES,
    );
  // Those with no puzzle in the way, which these bots could not get past.
  measureWithLives("Five shipped caves", shippedRounds(/^cave\/(0[1-4]|22)-/, SEEDS_PER_SHIPPED_CAVE));
  if (hasClassic) measureWithLives("Classic caves", classicRounds());
  else console.log(`Classic caves are left out: ${NO_CLASSIC}`);
}

function classicRounds() {
  const caves = [...new Set(casesIn("runs").map(({ file, cave }) => cavesIn(file)[cave].level))];
  return Array.from({ length: CLASSIC_CAVES }, (_, index) => [
    caves[Math.floor((index * caves.length) / CLASSIC_CAVES)],
    index + 1,
  ]);
}

/** Lets a bot play, and counts what its screen shows of its own digger. Gives the last second of screens. */
function observe(player, tally, { Bot = Digger }) {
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
    screens.push({ atMs: time.nowMs, state: { ...state, cells: state.cells.slice() }, places: placesIn(state) });
    while (screens[0].atMs < time.nowMs - MEMORY_MS) screens.shift();
    bot.look();
  };
  return screens;
}

function placesIn({ vars }) {
  return vars.slice(POSITION, POSITION + PLAYERS);
}

/** Holds each picture that was drawn of this tick against the truth. */
function judgeTeammates(state, screens, tally) {
  const truth = placesIn(state);
  screens.forEach((pictures, own) => {
    for (const { places } of pictures.filter((picture) => picture.state.tick === state.tick)) {
      tally.sightings += PLAYERS - 1;
      tally.misplaced += places.filter((at, seat) => seat !== own && at !== truth[seat]).length;
    }
  });
}

function showsCause(state, at, cause) {
  if (has(cause, Trait.loose)) return isUnderFall(state, at);
  return state.cells.some((cell, other) => isBeast(cell) && distance(state, at, other) <= BEAST_REACH_CELLS);
}

function judge({ state, time, rounds }, screens, tally, line) {
  rounds.match.events.forEach((kind, at, seat) => {
    if (kind !== CaveEvent.died) return;
    const lastChanceMs = time.nowMs - line.roundTripMs / 2;
    const warning = screens[seat].find((screen) => showsCause(screen.state, at, state.vars[DEATH_CAUSE + seat]));
    const warningMs = warning ? lastChanceMs - warning.atMs : -1;
    tally.deaths++;
    if (warningMs < 0) tally.unseen++;
    if (warningMs < REACTION_MS) tally.sudden++;
  });
  if (line.predicts) judgeTeammates(state, screens, tally);
  const teammate = nearestTeammate(state, 0);
  if (teammate && isAlive(state, 0)) tally.gaps.push(distance(state, state.vars[POSITION], teammate));
}
